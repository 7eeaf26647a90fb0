# 24 variants of the classic bar. twin.py reads the matrix.
jobs:
  - preset: classic.yaml
    matrix:
      bar.progressColor: [systemBlue, systemGreen, systemIndigo, systemOrange, systemPink, systemGray]
      bar.cornerRadius: [0, 10]
      scale: [1, 2]
    output: "{bar.progressColor}-{bar.cornerRadius}@{scale}x.gif"
