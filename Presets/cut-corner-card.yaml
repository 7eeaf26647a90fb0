description: A ticket with two cut and two round corners, and a shadow to match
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
  text: &text {type: text, optionalText: true, foregroundColor: "#1B1633"}
  note: &note {<<: *text, fontSize: 11, fontWeight: semibold, letterSpacing: 0.8, foregroundColor: "#8A85A3"}
layers:
  - id: card
    frame: [70, 70, 100% - 140, 100% - 140]
    shadowPath: $outline
    shadowColor: "#2A1B5E"
    shadowOpacity: 0.35
    shadowRadius: 20
    shadowOffset: [0, 12]
    sublayers: # a mask on the card itself would cut off its shadow
      - id: face
        backgroundColor: white
        mask: {type: shape, path: $outline}
        sublayers:
          - {type: preset, name: landscape, frame: [0, 0, 100%, 100% - 136], contentsGravity: resizeAspectFill, masksToBounds: true}
          - {<<: *note, frame: [22, 100% - 118, 100% - 44, 16], text: DAY PASS}
          - {<<: *text, frame: [22, 100% - 102, 100% - 44, 32], text: Violet Ridge, fontSize: 25, fontWeight: bold, letterSpacing: -0.4}
          - forEach: [[DATE, 14 June], [GATE, North]]
            frame: ["${22 + index * 92}", 100% - 58, 88, 40]
            sublayers: [{<<: *note, text: $item.0}, {<<: *text, frame: [0, 14, 100%, 22], text: $item.1, fontSize: 16, fontWeight: semibold}]
