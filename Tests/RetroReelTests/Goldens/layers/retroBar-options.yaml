size: [180, 60]
scale: 2
background: white
layers:
  - {type: retroBar, frame: [6, 6, 140, 20], value: 0.6, cornerRadius: 10, stripes: true, direction: rightToLeft}
  - {type: retroBar, frame: [6, 34, 140, 20], indeterminate: true, cornerRadius: 4, progressColor: systemPink}
  - {type: retroBar, frame: [154, 6, 20, 48], value: 0.7, cornerRadius: 10, direction: upwards, progressColor: systemGreen}
