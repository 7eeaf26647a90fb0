size: [96, 64]
background: white
layers:
  - {type: hstack, spacing: 6, alignment: bottom, sublayers: [{size: [20, 20], backgroundColor: teal}, {size: [20, 44], backgroundColor: gold}, {size: [20, 20], backgroundColor: crimson}]}
