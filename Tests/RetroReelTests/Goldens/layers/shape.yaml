size: [180, 60]
background: white
layers:
  - {type: shape, path: M30 6 L44 50 L7 23 H53 L16 50 Z, fillRule: evenOdd, fillColor: gold, strokeColor: brown, lineWidth: 2}
  - {type: shape, path: M66 50 C130 0 50 0 114 50, fillColor: none, strokeColor: teal, lineWidth: 5, lineCap: round, lineDashPattern: [10, 8]}
  - frame: [124, 0, 56, 60]
    perspective: 60
    sublayers:
      - {type: gradient, frame: [8, 12, 40, 36], cornerRadius: 8, colors: [red, blue], transform: {rotateY: 45}, shadowOpacity: 0.6}
