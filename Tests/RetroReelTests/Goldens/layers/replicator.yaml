size: [96, 64]
background: white
layers:
  - {type: replicator, instanceCount: 8, instanceTransform: {rotate: 45}, instanceAlphaOffset: -0.11, sublayers: [{frame: [45, 4, 6, 16], backgroundColor: navy}]}
