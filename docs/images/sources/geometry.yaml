size: [520, 100]
background: white
layers:
  - type: hstack
    spacing: 40
    sublayers:
      - {<<: &card {size: [76, 64], backgroundColor: systemIndigo}, cornerRadius: 26, maskedCorners: [topLeft, bottomRight]}
      - {<<: *card, transform: {skew: [-20, 0]}}
      - {<<: *card, transform: {rotateY: 45, perspective: 120}}
      - type: shape
        size: [64, 64]
        path: [{ellipse: [0, 0, 100%, 100%]}]
        lineWidth: 10
        fillGradient: {colors: [white, systemYellow]}
        strokeGradient: {kind: conic, colors: [red, blue, red], startPoint: [0.5, 0.5]}
