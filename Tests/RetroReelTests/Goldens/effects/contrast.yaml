size: [96, 64]
background: white
layers:
  - {type: image, file: card.png, contrast: 0.4}
