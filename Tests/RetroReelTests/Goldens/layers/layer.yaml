size: [180, 60]
background: white
layers:
  - {type: gradient, kind: conic, frame: [8, 8, 44, 44], cornerRadius: 22, colors: [red, lime, blue, red], startPoint: [0.5, 0.5]}
  - {frame: [68, 8, 44, 40], backgroundColor: gold, cornerRadius: 12, cornerCurve: continuous, borderWidth: 2, shadowOpacity: 0.6, shadowOffset: [0, 3]}
  - {frame: [128, 8, 44, 44], backgroundColor: teal, mask: {type: gradient, kind: radial, colors: [black, transparent], startPoint: [0.5, 0.5], endPoint: [1, 1]}}
