version: 2
description: A card with two cut and two round corners, and a shadow to match
size: [380, 440]
background: "#F2F2F7"
vars:
  outline: # one path for the mask and the shadow, at any size
    - {move: [0, 40]}
    - {line: [40, 0]}
    - {arc: [100% - 40, 40], radius: 40, start: -90, end: 0}
    - {line: [100%, 100% - 40]}
    - {line: [100% - 40, 100%]}
    - {arc: [40, 100% - 40], radius: 40, start: 90, end: 180}
    - close
layers:
  - id: card
    frame: [70, 70, 100% - 140, 100% - 140]
    shadowPath: $outline
    shadowOpacity: 1
    shadowRadius: 20
    shadowOffset: [0, 0]
    sublayers: # a mask on the card itself would cut off its shadow
      - id: face
        backgroundColor: white
        mask: {type: shape, path: $outline}
