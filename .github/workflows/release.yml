name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  package:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - name: The tag is the program's version, by which the Action finds its tarball
        run: test "$GITHUB_REF_NAME" = "v$(scripts/version)"
      - run: docker build --target packages --output dist .
      - name: The package works on another system than it was built on
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends ./dist/*.deb ffmpeg
          retroreel render hero --strict -o hero.gif -o hero.mp4
          if grep 'not reviewed' /usr/share/doc/retroreel/licenses/README; then exit 1; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist/
  publish:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Fill in the Homebrew formula
        run: |
          source=retroreel-$(scripts/version).tar.gz
          git archive --prefix retroreel/ --output "dist/$source" HEAD
          checksum=$(sha256sum "dist/$source" | cut -d ' ' -f 1)
          sed -e "s|@REPOSITORY@|$GITHUB_SERVER_URL/$GITHUB_REPOSITORY|" -e "s|@VERSION@|$(scripts/version)|g" \
            -e "s|@SHA256@|$checksum|" packaging/retroreel.rb >dist/retroreel.rb
      - name: Publish, with the changelog's section as the notes
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          awk -v version="$(scripts/version)" '/^## / { inside = $2 == version; next } inside' CHANGELOG.md >notes.md
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file notes.md dist/*
