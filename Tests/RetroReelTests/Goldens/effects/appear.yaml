size: [96, 64]
background: white
layers:
  - {type: image, file: card.png, appear: {at: 0.65, effect: slideUp}}
