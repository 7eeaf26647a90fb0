size: [96, 64]
background: white
layers:
  - {type: morph, from: {sublayers: [{tag: a, frame: [4, 4, 16, 16], cornerRadius: 8, backgroundColor: teal}]},
     to: {sublayers: [{tag: a, frame: [40, 16, 52, 44], backgroundColor: crimson}]}, progress: [{to: 1, duration: 1.5, timing: linear}]}
