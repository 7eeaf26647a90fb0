size: [96, 64]
background: white
layers:
  - {type: image, file: card.png, brightness: -0.3}
