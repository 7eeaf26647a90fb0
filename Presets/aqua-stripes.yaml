description: An Aqua barber pole, for work of unknown length
size: [400, 48]
scale: 2
background: {light: "#ECECEC", dark: "#1E1E1E"}
layers:
  - id: bar
    type: retroBar
    frame: [20, 14, 100% - 40, 20]
    indeterminate: true
    stripes: {color: "#FFFFFFB0", width: 14, duration: 0.8} # one pitch is the whole loop
    progressColor: "#1E7BEF"
    shimmer: false
    glare: {opacity: 0.35}
    cornerRadius: 10
    borderWidth: 2
    borderColors: ["#1B3F8F", "#5E8FD6"]
    shadowOpacity: 0.3
    shadowRadius: 2
    shadowOffset: [0, 1.5]
