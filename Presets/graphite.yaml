description: A steel bar set into a brushed panel, like an old installer's
size: [400, 56]
scale: 2
duration: 9s
layers:
  - id: panel
    type: gradient
    colors: ["#F4F4F6", "#C7C9CF"]
  - id: bar
    type: retroBar
    frame: [24, 19, 100% - 48, 18]
    progressColor: "#6B7A90"
    trackColor: "#E6E8EC"
    cornerRadius: 4
    borderWidth: 2
    borderColors: ["#6E727A", "#A4A8B0"]
    shadowColor: white # a lit lower lip makes it look engraved
    shadowOpacity: 0.9
    shadowRadius: 0
    shadowOffset: [0, 1]
    progress: # installers never move evenly
      - {to: 35%, duration: 1.5, timing: easeOut}
      - {delay: 0.5, to: 42%, duration: 1.5, timing: linear}
      - {to: 90%, duration: 1.2}
      - {delay: 1.3, to: 100%, duration: 1.5}
