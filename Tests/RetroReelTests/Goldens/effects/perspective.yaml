size: [96, 64]
background: white
layers:
  - {type: image, file: card.png, transform: {rotateY: 50, perspective: 120}}
