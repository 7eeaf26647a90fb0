size: [96, 64]
background: white
layers:
  - {type: gallery, screen: {}, strip: [4, 20, 88, 24], pages: [{backgroundColor: teal}, {backgroundColor: gold}, {backgroundColor: crimson}], progress: [{at: 0.65, present: 1}]}
