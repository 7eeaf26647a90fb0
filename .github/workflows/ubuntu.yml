name: Ubuntu
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-24.04
    container: swift:6.3-noble
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      # With it, .ci/run repeats the video tests with the newest ffmpeg.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run
