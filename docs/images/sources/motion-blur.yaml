size: [520, 60]
fps: 25
background: white
motionBlur: 0.8
layers:
  - frame: [10, 10, 40, 40]
    cornerRadius: 20
    backgroundColor: systemPink
    animations: [{keyPath: position.x, to: 490, duration: 0.6, timing: easeInEaseOut, autoreverses: true, repeatCount: forever}]
