description: An app icon whose symbol morphs from a record button into a star, a stop button and a heart
size: [160, 160]
scale: 2
background: systemBackground
vars:
  circle: [{ellipse: [30, 30, 100, 100]}]
  star: M80 24 L96 62 L137 65 L106 92 L115 132 L80 111 L45 132 L54 92 L23 65 L64 62 Z
  square: [{roundedRect: [34, 34, 92, 92], radius: 22}]
  heart: M80 130 C14 86 26 36 56 36 Q72 36 80 52 Q88 36 104 36 C134 36 146 86 80 130 Z
  snap: [[0.9, 0, 0.1, 1], [0.9, 0, 0.1, 1], [0.9, 0, 0.1, 1], [0.9, 0, 0.1, 1]]
  loop: &loop {duration: 4, repeatCount: forever, timings: $snap}
layers:
  - frame: [18, 16, 124, 124]
    cornerRadius: 29
    cornerCurve: continuous
    backgroundColor: systemIndigo
    shadowOpacity: 0.2
    shadowRadius: 5
    shadowOffset: [0, 4]
    animations: [{<<: *loop, keyPath: backgroundColor, values: [systemIndigo, systemOrange, systemPurple, systemPink, systemIndigo]}]
    sublayers: [{type: gradient, cornerRadius: 29, cornerCurve: continuous, colors: ["#FFFFFF45", "#FFFFFF00"]}]
  - id: shape
    type: shape
    path: $circle
    fillColor: white
    strokeColor: white # rounds the star's points
    lineWidth: 8
    lineJoin: round
    transform: {scale: 0.6, translate: [0, -2]}
    animations: # the paths differ in structure; they are matched up automatically
      - {<<: *loop, keyPath: path, values: [$circle, $star, $square, $heart, $circle]}
