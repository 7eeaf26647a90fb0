description: A slim page-loading line on transparency, light or dark
size: [400, 12]
scale: 2
duration: 4s
layers:
  - id: bar
    type: retroBar
    frame: [4, 3, 100% - 8, 6]
    progressColor: systemIndigo
    trackColor: systemGray5
    cornerRadius: 3
    borderWidth: 0
    innerShadow: false
    glare: {opacity: 0.15}
    shimmer: {duration: 1, pause: 1, radius: 3}
    progress:
      - {to: 70%, duration: 1.6, timing: easeOut}
      - {to: 80%, duration: 1, timing: linear}
      - {to: 100%, duration: 0.5}
