version: 2
description: A labelled bar whose colour goes from red to green as it fills
size: [400, 64]
scale: 2
duration: 6s
background: systemBackground
layers:
  - id: bar
    type: retroBar
    frame: [20, 18, 100% - 40, 28]
    label: "{percent}%"
    progressColor: {0%: systemRed, 50%: systemOrange, 100%: systemGreen}
    trackColor: systemGray6
    stripes: {color: "#FFFFFF24"}
    shimmer: false
    glare: {opacity: 0.18}
    cornerRadius: 14
    borderColors: [systemGray2, systemGray4]
    innerShadow: {opacity: 0.3}
    progress:
      - {at: 0.3, to: 62%, duration: 2}
      - {to: 100%, duration: 1.8}
      - {at: 5.4, to: 0, duration: 0.5} # back to the start, so the loop has no seam
