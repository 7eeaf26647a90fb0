description: Mountains under a low sun; the picture that the app presets show, recoloured by its vars
size: [400, 400]
vars:
  sky: ["#4B3F9E", "#F0719A", "#FFC98B"]
  sun: [230, 150, 70, 70]
  far: "#8A4E9C"
  near: "#3B2A6B"
  ridge: M0 270 L70 205 L125 250 L200 175 L290 262 L345 222 L400 258 V400 H0 Z
layers:
  - {type: gradient, frame: [0, 0, 400, 300], colors: $sky}
  - {frame: $sun, cornerRadius: 100, backgroundColor: "#FFF6DC"}
  - {type: shape, path: $ridge, fillColor: $far}
  - {type: shape, path: M0 305 C90 262 160 300 230 318 S350 300 400 286 V400 H0 Z, fillColor: $near, opacity: 0.55}
  - {type: shape, path: M0 345 C110 370 190 322 270 335 S370 362 400 352 V400 H0 Z, fillColor: $near}
