size: [96, 64]
background: white
layers:
  - {type: gradient, frame: [0, 0, 48, 64], colors: [teal, gold], startPoint: [0, 0], endPoint: [1, 1]}
  - {type: gradient, frame: [48, 0, 48, 64], kind: radial, colors: [white, navy], startPoint: [0.5, 0.5], endPoint: [1, 1]}
