size: [96, 64]
background: white
layers:
  - {type: image, file: card.png, saturation: 0.2}
