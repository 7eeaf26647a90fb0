size: [96, 64]
background: white
layers:
  - {type: lottie, file: disc.json}
