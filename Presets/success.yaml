description: "Template: a tick that draws itself, confetti, and a frosted toast that fits your message"
size: [400, 300]
scale: 2
duration: 4s
poster: 1.3s
background: {light: "#F6F6F9", dark: "#101014"}
localized: true # with strings, each text is a key
vars:
  message: Payment complete
  tint: systemGreen
  leave: {at: 3.5, duration: 0.35}
layers:
  - {size: [620, 620], position: [50%, 100% + 216], cornerRadius: 310, backgroundColor: $tint, opacity: 0.2}
  - id: confetti
    type: emitter
    appear: 0.55
    emitterPosition: [50%, 112]
    cells:
      - {content: {size: [9, 5], cornerRadius: 1, backgroundColor: white}, colors: [$tint, systemPink, systemYellow, systemBlue], burst: 70, lifetime: 2.9, velocity: 340, velocityRange: 380, emissionLongitude: -90, emissionRange: 100, yAcceleration: 330, drag: 2.2, spinRange: 720, tumble: 500}
  - id: badge
    size: [104, 104]
    position: [50%, 112]
    cornerRadius: 52
    backgroundColor: $tint
    appear: {at: 0.1, effect: scale, timing: bouncy}
    disappear: $leave
    sublayers:
      - type: shape
        path: M30 54 L46 70 L75 37
        fillColor: none
        strokeColor: white
        lineWidth: 9
        lineCap: round
        lineJoin: round
        strokeEnd: 0
        animations: [{keyPath: strokeEnd, to: 1, at: 0.25, duration: 0.35, timing: easeOut}]
  - frame: [24, 180, 100% - 48, 96]
    sublayers:
      - id: toast
        type: hstack
        padding: [13, 22]
        material: regular
        cornerRadius: 24
        borderWidth: 0.5
        borderColor: separator
        appear: {at: 0.5, effect: slideUp, timing: snappy}
        disappear: $leave
        sublayers: [{type: text, text: $message, fontSize: 18, fontWeight: semibold, alignment: center, numberOfLines: 3, minimumScaleFactor: 0.5, balanced: true}]
