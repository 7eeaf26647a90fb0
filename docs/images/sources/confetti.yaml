size: [360, 160]
duration: 3
seamless: true
background: systemBackground
layers:
  - type: emitter
    emitterPosition: [50%, -10]
    emitterShape: line
    emitterSize: [100%, 0]
    cells:
      - content: {size: [9, 5], backgroundColor: white}
        colors: [systemPink, systemYellow, systemTeal, systemIndigo]
        birthRate: 24
        lifetime: 3
        velocity: 90
        velocityRange: 60
        emissionLongitude: 90
        emissionRange: 30
        yAcceleration: 70
        drag: 1
        spinRange: 360
        tumble: 400
