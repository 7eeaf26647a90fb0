size: [540, 100]
scale: 1.5
background: white
vars: {peak: M20 80 L45 28 L70 80, star: M45 12 L68 84 L7 39 H83 L22 84 Z}
layers:
  - &line {type: shape, path: $peak, fillColor: none, strokeColor: systemBlue, lineWidth: 14}
  - {<<: *line, frame: [90, 0, 90, 100], lineCap: round, lineJoin: round}
  - {<<: *line, frame: [180, 0, 90, 100], lineCap: square, lineJoin: bevel, lineWidth: 6, lineDashPattern: [8, 12]}
  - {<<: *line, frame: [270, 0, 90, 100], path: [{arc: [45, 50], radius: 30, start: -90, end: 270}], strokeEnd: 0.7}
  - {type: shape, frame: [360, 0, 90, 100], path: $star, fillColor: systemOrange}
  - {type: shape, frame: [450, 0, 90, 100], path: $star, fillColor: systemOrange, fillRule: evenOdd}
