version: 2
description: A card with a brush stroke erased from it; the shadow falls into the hole
size: [440, 440]
background: "#F2F2F7"
vars:
  outline:
    - {roundedRect: [0, 0, 100%, 100%], radius: 20}
    - outline: [{move: [25%, 25%]}, {quad: [75%, 75%], control: [100%, 0]}]
      width: 70
      cap: round
      join: round
layers:
  - id: card
    frame: [70, 70, 100% - 140, 100% - 140]
    shadowPath: $outline
    shadowOpacity: 1
    shadowRadius: 20
    shadowOffset: [0, 0]
    sublayers:
      - id: face
        backgroundColor: white
        # For a stroke that crosses itself, use invertMask with a stroked shape instead.
        mask: {type: shape, path: $outline, fillRule: evenOdd}
