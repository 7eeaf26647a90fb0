version: 2
description: Spade, diamond, club and heart, each with a shadow of its own shape
size: [480, 480]
background: white
# Each suit is 160 points wide in a layer of 200, so its centre is (100, 100) and its arcs have radius 40.
layers:
  - id: spade
    frame: [40, 40, 200, 200]
    <<: &suit {type: shape, strokeColor: black, lineWidth: 2, shadowOpacity: 1, shadowRadius: 20, shadowOffset: [0, 0]}
    shadowRadius: 10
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
    fillColor: red
    strokeColor: red
    path: M20 100 Q90 90 100 20 Q110 90 180 100 Q110 110 100 180 Q90 110 20 100 Z
  - id: club
    frame: [240, 240, 200, 200]
    <<: *suit
    path:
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
    fillColor: red
    strokeColor: red
    lineWidth: 1
    path:
      - {move: [100, 180]}
      - {arc: [60, 60], radius: 40, start: 143.130102, end: 0}
      - {arc: [140, 60], radius: 40, start: -180, end: 36.869898}
      - close
