description: A download row whose labelled bar goes from red to green as it fills
size: [400, 64]
scale: 2
duration: 6s
background: systemBackground
layers:
  - frame: [14, 12, 40, 40]
    cornerRadius: 10
    cornerCurve: continuous
    backgroundColor: systemBlue
    sublayers: [{type: shape, path: M20 10 V24 M14 18.5 L20 24.5 L26 18.5 M12 30 H28, fillColor: none, strokeColor: white, lineWidth: 2.5, lineCap: round, lineJoin: round}]
  - {type: text, frame: [66, 10, 100% - 150, 18], text: Trail maps.zip, fontSize: 14, fontWeight: semibold}
  - {type: text, frame: [100% - 84, 12, 68, 16], text: 48 MB, fontSize: 12, alignment: right, foregroundColor: secondaryLabel}
  - id: bar
    type: retroBar
    frame: [66, 33, 100% - 82, 19]
    label: "{percent}%"
    progressColor: {0%: systemRed, 50%: systemOrange, 100%: systemGreen}
    trackColor: systemGray6
    stripes: {color: "#FFFFFF24"}
    shimmer: false
    glare: {opacity: 0.18}
    cornerRadius: 9.5
    borderColors: [systemGray2, systemGray4]
    innerShadow: {opacity: 0.3}
    progress:
      - {at: 0.3, to: 62%, duration: 2}
      - {to: 100%, duration: 1.8}
      - {at: 5.4, to: 0, duration: 0.5} # back to the start, so the loop has no seam
