size: [96, 64]
background: white
layers:
  - {type: image, file: card.png, frame: [8, 8, 80, 48], contentsGravity: resizeAspectFill, masksToBounds: true, cornerRadius: 10}
