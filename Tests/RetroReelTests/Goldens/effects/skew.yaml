size: [96, 64]
background: white
layers:
  - {type: image, file: card.png, transform: {skew: [-20, 0], scale: 0.7}}
