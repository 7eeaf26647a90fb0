name: macOS
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    runs-on: macos-15
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - name: Choose the last Xcode 26, since the default one has no Swift 6.2
        run: for xcode in /Applications/Xcode_26*.app; do sudo xcode-select --switch "$xcode"; done
      # Not .ci/run: the manual's pictures have the bytes of Debian's fonts and libraries.
      - run: scripts/test
      - run: scripts/demo
