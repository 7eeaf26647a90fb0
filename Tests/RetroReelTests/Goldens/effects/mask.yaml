size: [96, 64]
background: white
layers:
  - {type: image, file: card.png, mask: {type: gradient, colors: [black, transparent]}}
