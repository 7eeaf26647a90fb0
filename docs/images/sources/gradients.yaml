size: [330, 110]
scale: 1.5
background: white
vars: {colors: [systemYellow, systemPink, systemIndigo]}
layers:
  - {type: gradient, frame: [10, 10, 90, 90], cornerRadius: 20, colors: $colors}
  - {type: gradient, frame: [120, 10, 90, 90], cornerRadius: 20, colors: $colors, kind: radial, startPoint: [0.5, 0.5], endPoint: [1, 1]}
  - {type: gradient, frame: [230, 10, 90, 90], cornerRadius: 20, colors: $colors, kind: conic, startPoint: [0.5, 0.5], endPoint: [0.5, 0]}
