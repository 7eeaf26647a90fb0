description: A magenta tube that glows in the dark, fills and drains
size: [400, 72]
scale: 2
duration: 6s
background: "#0D0B1E"
vars:
  tint: "#FF2BD6"
layers:
  - id: bar
    type: retroBar
    frame: [32, 28, 100% - 64, 16]
    progressColor: $tint
    trackColor: "#1B1538"
    cornerRadius: 8
    borderWidth: 3
    borderColors: ["#FF8AEB", "#7A5CFF"]
    shimmer: {duration: 1.2, pause: 0.8}
    shadowColor: $tint # the glow is the bar's own shadow
    shadowOpacity: 0.7
    shadowRadius: 9
    shadowOffset: [0, 0]
    progress:
      - {at: 0.2, to: 100%, duration: 3.6}
      - {delay: 1.2, to: 0, duration: 0.8}
