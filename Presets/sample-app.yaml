description: A habit tracker's screen, which the templates show until they are given footage
size: [393, 852]
duration: 6s
background: systemGroupedBackground
vars:
  tint: systemIndigo
  habits: # `done` is when it is tapped
    - {icon: 🏃, title: Morning run, detail: 5 km, done: 1}
    - {icon: 📖, title: Read, detail: 20 pages, done: 2}
    - {icon: 💧, title: Drink water, detail: 8 glasses, done: 3}
    - {icon: 🧘, title: Breathe, detail: 5 minutes, done: 4}
  card: &card {cornerRadius: 22, cornerCurve: continuous, backgroundColor: secondarySystemGroupedBackground}
  ring: &ring {type: shape, frame: [22, 22, 96, 96], path: [{arc: [50%, 50%], radius: 42, start: -90, end: 270}], fillColor: none, strokeColor: white, lineWidth: 12, lineCap: round}
  undo: &undo {at: 5.4, duration: 0.4, timing: easeInEaseOut} # back to the start, so the loop has no seam
layers:
  - {type: text, frame: [22, 76, 350, 20], text: TUESDAY, fontSize: 13, fontWeight: semibold, letterSpacing: 0.6, foregroundColor: secondaryLabel}
  - {type: text, frame: [20, 94, 350, 44], text: Today, fontSize: 36, fontWeight: bold}
  - <<: *card
    frame: [20, 156, 353, 140]
    backgroundColor: $tint
    sublayers:
      - {<<: *ring, opacity: 0.25}
      - <<: *ring
        strokeEnd: 0.002
        animations:
          - {forEach: $habits, keyPath: strokeEnd, to: "${(index + 1) / 4}", at: $item.done, duration: 0.5, timing: smooth}
          - {<<: *undo, keyPath: strokeEnd, to: 0.002}
      - type: text
        frame: [140, 34, 200, 42]
        text: "{number} of 4"
        fontSize: 34
        fontWeight: bold
        monospacedDigits: true
        foregroundColor: white
        animations: [{forEach: $habits, keyPath: number, to: "${index + 1}", at: $item.done, duration: 0}, {<<: *undo, keyPath: number, to: 0}]
      - {type: text, frame: [141, 78, 200, 22], text: 12 days in a row, foregroundColor: "#FFFFFFCC"}
  - <<: *card
    forEach: $habits
    frame: [20, "${316 + index * 94}", 353, 82]
    touches: [{at: $item.done, tap: [315, 41]}]
    sublayers:
      - {frame: [16, 16, 50, 50], cornerRadius: 15, backgroundColor: systemGroupedBackground, sublayers: [{type: icon, name: $item.icon, size: [32, 32]}]}
      - {type: text, frame: [80, 19, 200, 22], text: $item.title, fontSize: 18, fontWeight: semibold}
      - {type: text, frame: [80, 43, 200, 20], text: $item.detail, fontSize: 15, foregroundColor: secondaryLabel}
      - {frame: [299, 25, 32, 32], cornerRadius: 16, borderWidth: 2, borderColor: systemGray4}
      - frame: [299, 25, 32, 32]
        cornerRadius: 16
        backgroundColor: $tint
        appear: {at: $item.done, effect: scale, timing: bouncy}
        disappear: *undo
        sublayers:
          - {type: shape, path: M9.5 16.5 L14 21 L22.5 11.5, fillColor: none, strokeColor: white, lineWidth: 3, lineCap: round, lineJoin: round}
  - <<: *card
    frame: [20, 700, 353, 100]
    sublayers:
      - type: hstack
        spacing: 15
        sublayers:
          - forEach: [[M, 1], [T, 1], [W, 0.14], [T, 0.14], [F, 0.14], [S, 0.14], [S, 0.14]]
            type: vstack
            sublayers:
              - {size: [30, 30], cornerRadius: 15, backgroundColor: $tint, opacity: $item.1}
              - {type: text, text: $item.0, fontSize: 13, fontWeight: medium, foregroundColor: secondaryLabel}
