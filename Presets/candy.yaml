description: A plump orange bar that springs from step to step
size: [400, 72]
scale: 2
duration: 6s
background: "#FFF4E6"
vars:
  hop: {spring: {dampingRatio: 0.55}}
layers:
  - id: bar
    type: retroBar
    frame: [24, 18, 100% - 48, 32]
    progressColor: "#FF7A1A"
    trackColor: white
    cornerRadius: 16
    borderWidth: 6
    borderColors: [white, "#FFE2C2"]
    glare: {opacity: 0.4}
    innerShadow: {color: "#B45309", opacity: 0.45, radius: 4}
    shimmer: {pause: 1.5}
    shadowColor: "#B45309"
    shadowOpacity: 0.25
    shadowRadius: 5
    shadowOffset: [0, 3]
    value: 15%
    progress:
      - {at: 0.3, to: 40%, timing: $hop}
      - {to: 70%, timing: $hop}
      - {to: 100%, timing: easeOut}
      - {at: 5, to: 15%, duration: 0.8}
