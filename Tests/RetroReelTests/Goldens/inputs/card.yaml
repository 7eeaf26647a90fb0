size: [96, 64]
fps: 10
duration: 2
background: lightyellow
layers:
  - {frame: [0, 0, 48, 32], backgroundColor: teal}
  - {frame: [64, 8, 20, 20], cornerRadius: 10, backgroundColor: crimson}
  - {frame: [0, 52, 12, 12], backgroundColor: navy, animations: [{keyPath: position.x, by: 80, duration: 2, timing: linear}]}
