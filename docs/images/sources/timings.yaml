size: [420, 200]
scale: 1.5
fps: 25
duration: 2.4
background: white
layers:
  - {type: text, frame: [12, 9, 120, 18], fontSize: 13, text: linear}
  - &dot {frame: [140, 8, 18, 18], cornerRadius: 9, backgroundColor: systemBlue, animations: [&move {keyPath: position.x, by: 210, at: 0.3, duration: 1.2}]}
  - {type: text, frame: [12, 32, 120, 18], fontSize: 13, text: easeIn}
  - {<<: *dot, frame: [140, 31, 18, 18], animations: [{<<: *move, timing: easeIn}]}
  - {type: text, frame: [12, 55, 120, 18], fontSize: 13, text: easeOut}
  - {<<: *dot, frame: [140, 54, 18, 18], animations: [{<<: *move, timing: easeOut}]}
  - {type: text, frame: [12, 78, 120, 18], fontSize: 13, text: easeInEaseOut}
  - {<<: *dot, frame: [140, 77, 18, 18], animations: [{<<: *move, timing: easeInEaseOut}]}
  - {type: text, frame: [12, 101, 120, 18], fontSize: 13, text: default}
  - {<<: *dot, frame: [140, 100, 18, 18], animations: [{<<: *move, timing: default}]}
  - {type: text, frame: [12, 124, 120, 18], fontSize: 13, text: steps(4)}
  - {<<: *dot, frame: [140, 123, 18, 18], animations: [{<<: *move, timing: steps(4)}]}
  - {type: text, frame: [12, 147, 120, 18], fontSize: 13, text: dampingRatio 0.5}
  - {<<: *dot, frame: [140, 146, 18, 18], animations: [{<<: *move, timing: {spring: {dampingRatio: 0.5}}}]}
  - {type: text, frame: [12, 170, 120, 18], fontSize: 13, text: bounce 0.2}
  - {<<: *dot, frame: [140, 169, 18, 18], animations: [{<<: *move, timing: {spring: {bounce: 0.2}}}]}
