size: [96, 64]
background: white
layers:
  - {type: hstack, size: [88, 20], sublayers: [{size: [20, 20], backgroundColor: teal}, {type: spacer}, {size: [20, 20], backgroundColor: crimson}]}
