size: [96, 64]
background: white
layers:
  - {type: image, file: card.png}
  - {type: hstack, spacing: 0, sublayers: [{forEach: [multiply, screen, difference, color], size: [22, 40], backgroundColor: orange, blendMode: $item}]}
