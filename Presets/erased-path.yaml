description: A scratch card with a brush stroke erased from it; the shadow falls into the hole
size: [440, 440]
background: "#F2F2F7"
vars:
  outline:
    - {roundedRect: [0, 0, 100%, 100%], radius: 20}
    - outline: [{move: [25%, 25%]}, {quad: [75%, 75%], control: [100%, 0]}]
      width: 70
      cap: round
      join: round
  text: &text {type: text, optionalText: true, fontWeight: bold, foregroundColor: white}
layers:
  - {type: preset, name: landscape, frame: [90, 90, 100% - 180, 100% - 180], contentsGravity: resizeAspectFill, masksToBounds: true, transform: {scale: [-1, 1]}}
  - id: card
    frame: [70, 70, 100% - 140, 100% - 140]
    shadowPath: $outline
    shadowColor: "#0B1030"
    shadowOpacity: 0.55
    shadowRadius: 12
    shadowOffset: [0, 6]
    sublayers:
      - id: face
        backgroundColor: "#1F2A5A"
        sublayers:
          - {<<: *text, frame: [26, 100% - 116, 150, 16], text: THIS WEEKEND, fontSize: 11, letterSpacing: 1, foregroundColor: "#9FB0FF"}
          - {<<: *text, frame: [26, 100% - 96, 150, 70], text: "Scratch for\nyour trail", fontSize: 26, lineHeight: 31, letterSpacing: -0.5}
        # For a stroke that crosses itself, use invertMask with a stroked shape instead.
        mask: {type: shape, path: $outline, fillRule: evenOdd}
