size: [96, 64]
background: white
fps: 12
motionBlur: 1
layers:
  - {frame: [0, 22, 20, 20], backgroundColor: navy, animations: [{keyPath: position.x, from: -132, to: 108, duration: 1, timing: linear}]}
