size: [96, 64]
background: white
layers:
  - {type: emitter, emitterPosition: [48, 60], cells: [{content: {size: [6, 6], backgroundColor: white}, colors: [teal, crimson], birthRate: 24, lifetime: 2, velocity: 70, emissionLongitude: -90, emissionRange: 40}]}
