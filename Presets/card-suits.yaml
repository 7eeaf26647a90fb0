description: The four aces, whose suits each cast a shadow of its own shape
size: [480, 480]
background: "#14532D"
# Each suit is 160 points wide in a layer of 200, so its centre is (100, 100) and its arcs have radius 40.
layers:
  - forEach: [[140, 140, "#16161D"], [340, 140, "#E0263C"], [340, 340, "#16161D"], [140, 340, "#E0263C"]]
    size: [180, 180]
    position: [$item.0, $item.1]
    cornerRadius: 18
    cornerCurve: continuous
    backgroundColor: "#FFFDF8"
    shadowOpacity: 0.35
    shadowRadius: 8
    shadowOffset: [0, 5]
    sublayers:
      - {forEach: [0, 180], as: turn, type: text, optionalText: true, frame: [14, 9, 152, 162], text: A, fontSize: 24, fontWeight: bold, foregroundColor: $item.2, transform: {rotate: $turn}}
  - id: spade
    frame: [40, 40, 200, 200]
    <<: &suit {type: shape, fillColor: "#16161D", transform: {scale: 0.58}, shadowOpacity: 0.35, shadowRadius: 10, shadowOffset: [0, 10]}
    path:
      - {move: [100, 100]}
      - {arc: [60, 100], radius: 40, start: 0, end: 233.130102}
      - {line: [100, 20]}
      - {arc: [140, 100], radius: 40, start: -53.130102, end: 180}
      - {quad: [140, 180], control: [100, 180]}
      - {line: [60, 180]}
      - {quad: [100, 100], control: [100, 180]}
  - id: diamond
    frame: [240, 40, 200, 200]
    <<: *suit
    fillColor: "#E0263C"
    shadowColor: "#E0263C"
    path: M20 100 Q90 90 100 20 Q110 90 180 100 Q110 110 100 180 Q90 110 20 100 Z
  - id: club
    frame: [240, 240, 200, 200]
    <<: *suit
    path:
      - {arc: [100, 100], radius: 20, start: 0, end: 360}
      - {move: [100, 100]}
      - {arc: [60, 110], radius: 40, start: 0, end: 360}
      - {arc: [100, 60], radius: 40, start: 90, end: 450}
      - {arc: [140, 110], radius: 40, start: 180, end: 540}
      - {quad: [140, 180], control: [100, 180]}
      - {line: [60, 180]}
      - {quad: [100, 100], control: [100, 180]}
  - id: heart
    frame: [40, 240, 200, 200]
    <<: *suit
    fillColor: "#E0263C"
    shadowColor: "#E0263C"
    path:
      - {move: [100, 180]}
      - {arc: [60, 60], radius: 40, start: 143.130102, end: 0}
      - {arc: [140, 60], radius: 40, start: -180, end: 36.869898}
      - close
