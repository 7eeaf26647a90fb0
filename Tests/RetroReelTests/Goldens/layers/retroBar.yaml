size: [140, 32]
scale: 2
background: "#D9D9D9"
layers:
  - {type: retroBar, frame: [6, 6, 128, 20], value: 0.7, cornerRadius: 10, borderWidth: 2, trackColor: "#D9D9D9"}
