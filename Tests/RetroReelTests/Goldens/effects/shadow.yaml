size: [96, 64]
background: white
layers:
  - {type: image, file: card.png, size: [60, 40], shadowOpacity: 0.7, shadowRadius: 4, shadowOffset: [3, 4]}
