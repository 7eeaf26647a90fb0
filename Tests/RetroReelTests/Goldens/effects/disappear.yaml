size: [96, 64]
background: white
layers:
  - {type: image, file: card.png, disappear: {at: 0.55, effect: scale}}
