description: A glassy green battery that charges
size: [200, 104]
scale: 2
duration: 4.5s
background: "#101214"
layers:
  - id: terminal
    type: gradient
    frame: [160, 39, 16, 26]
    cornerRadius: 5
    colors: ["#F2F4F7", "#8B9098", "#4A4E55"]
  - id: bar
    type: retroBar
    frame: [26, 20, 140, 64]
    progressColor: "#3BCB2F"
    trackColor: "#24282D"
    cornerRadius: 12
    borderWidth: 8
    borderColors: ["#F2F4F7", "#8B9098", "#4A4E55"]
    innerShadow: {opacity: 0.9, radius: 6}
    glare: {opacity: 0.22}
    shimmer: {duration: 1.5, pause: 0.75, opacity: 0.5}
    value: 18%
    progress:
      - {at: 0.3, to: 100%, duration: 2.7}
      - {at: 4, to: 18%, duration: 0.4}
