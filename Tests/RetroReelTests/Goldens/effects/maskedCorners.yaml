size: [96, 64]
background: white
layers:
  - {type: image, file: card.png, cornerRadius: 24, masksToBounds: true, maskedCorners: [topLeft, bottomRight]}
