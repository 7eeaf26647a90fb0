size: [96, 64]
background: white
layers:
  - {type: vstack, spacing: 6, alignment: leading, sublayers: [{size: [20, 20], backgroundColor: teal}, {size: [60, 20], backgroundColor: gold}]}
