description: A progress ring that closes, ticks itself off and unwinds
size: [160, 160]
scale: 2
duration: 4s
background: systemBackground
vars:
  circle: [{arc: [50%, 50%], radius: 37%, start: -90, end: 270}]
layers:
  - {id: track, type: shape, path: $circle, fillColor: none, strokeColor: systemGray5, lineWidth: 16}
  - id: ring
    type: gradient # seen through a stroke, which is how a stroke gets a gradient
    colors: [systemCyan, systemIndigo, systemPink]
    startPoint: [1, 0]
    endPoint: [0, 1]
    mask:
      type: shape
      path: $circle
      fillColor: none
      strokeColor: black
      lineWidth: 16
      lineCap: round
      strokeEnd: 0
      animations:
        - {keyPath: strokeEnd, to: 1, at: 0.1, duration: 1.8, timing: easeInEaseOut}
        - {keyPath: strokeStart, to: 1, at: 3.1, duration: 0.7, timing: easeIn}
        - {keyPath: lineWidth, values: [0, 16, 16, 0], keyTimes: [0, 0.08, 0.92, 0.95], duration: 4}
  - id: tick
    type: shape
    path: M58 82 L74 98 L103 65
    fillColor: none
    strokeColor: systemIndigo
    lineWidth: 11
    lineCap: round
    lineJoin: round
    strokeEnd: 0
    animations:
      - {keyPath: strokeEnd, to: 1, at: 1.8, duration: 0.35, timing: easeOut}
      - {keyPath: transform.scale, from: 0.6, to: 1, at: 1.8, duration: 0.7, timing: {spring: {dampingRatio: 0.45}}}
      - {keyPath: opacity, to: 0, at: 3.1, duration: 0.3}
