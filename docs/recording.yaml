# The recording that one of the pictures of pictures.yaml shows. A manifest cannot read its own output, so it is made first.
jobs: [{preset: images/sources/recording.yaml, output: images/sources/recording.webp}]
