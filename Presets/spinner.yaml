description: The twelve-spoke activity indicator, from one replicated layer
size: [64, 64]
scale: 2
background: systemBackground
layers:
  - id: spinner
    type: replicator
    instanceCount: 12
    instanceTransform: {rotate: 30}
    instanceDelay: 0.08 # a twelfth of the fade
    sublayers:
      - id: spoke
        frame: [29.75, 8, 4.5, 14]
        cornerRadius: 2.25
        backgroundColor: label
        animations:
          - {keyPath: opacity, from: 0.8, to: 0.12, duration: 0.96, repeatCount: forever}
