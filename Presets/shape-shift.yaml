version: 2
description: A circle that morphs into a star, a square and a heart
size: [160, 160]
scale: 2
background: systemBackground
vars:
  circle: [{ellipse: [30, 30, 100, 100]}]
  star: M80 24 L96 62 L137 65 L106 92 L115 132 L80 111 L45 132 L54 92 L23 65 L64 62 Z
  square: [{roundedRect: [34, 34, 92, 92], radius: 22}]
  heart: M80 130 C14 86 26 36 56 36 Q72 36 80 52 Q88 36 104 36 C134 36 146 86 80 130 Z
layers:
  - id: shape
    type: shape
    path: $circle
    animations:
      - duration: 4
        repeatCount: forever
        group: # the paths differ in structure; they are matched up automatically
          - keyPath: path
            values: [$circle, $star, $square, $heart, $circle]
            timings: &snap [[0.9, 0, 0.1, 1], [0.9, 0, 0.1, 1], [0.9, 0, 0.1, 1], [0.9, 0, 0.1, 1]]
          - keyPath: fillColor
            values: [systemIndigo, systemOrange, systemPurple, systemPink, systemIndigo]
            timings: *snap
