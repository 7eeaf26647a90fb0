description: "Template: a number that counts up inside a ring"
size: [280, 280]
scale: 2
duration: 4s
poster: 2.8s
background: systemBackground
localized: true # with strings, each text is a key
vars:
  value: 12480
  decimals: 0
  label: steps today
  tint: systemPink
  count: &count {at: 0.2, duration: 2, timing: [0.2, 0, 0.1, 1]}
  reset: &reset {to: 0, at: 3.45, duration: 0.5, timing: easeInEaseOut} # so the loop has no seam
  ring: &ring {type: shape, path: [{arc: [50%, 50%], radius: 108, start: -90, end: 270}], fillColor: none, strokeColor: $tint, lineWidth: 20, lineCap: round}
layers:
  - {<<: *ring, id: track, opacity: 0.16}
  - {<<: *ring, id: ring, strokeEnd: 0, animations: [{<<: *count, keyPath: strokeEnd, to: 1}, {<<: *reset, keyPath: strokeEnd}]}
  - type: vstack
    size: [160, auto]
    spacing: 0
    alignment: fill
    sublayers:
      - id: number
        type: text
        decimals: $decimals
        fontSize: 46
        fontWeight: bold
        letterSpacing: -1
        monospacedDigits: true
        alignment: center
        minimumScaleFactor: 0.2
        animations: [{<<: *count, keyPath: number, to: $value}, {<<: *reset, keyPath: number}]
      - {id: label, type: text, text: $label, fontWeight: medium, foregroundColor: secondaryLabel, alignment: center, numberOfLines: 2, minimumScaleFactor: 0.4}
