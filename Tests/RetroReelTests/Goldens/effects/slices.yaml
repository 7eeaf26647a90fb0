size: [96, 64]
background: white
layers:
  - {type: image, file: card.png, contentsRect: [0.4, 0, 0.6, 0.6], contentsCenter: [0.2, 0, 0, 1]}
