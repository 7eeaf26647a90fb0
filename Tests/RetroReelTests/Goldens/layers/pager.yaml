size: [96, 64]
background: white
layers:
  - {type: pager, effect: cube, pages: [{backgroundColor: teal}, {backgroundColor: gold}], progress: [{to: 1, duration: 1.5, timing: linear}]}
