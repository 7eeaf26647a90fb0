size: [96, 64]
background: white
layers:
  - {type: video, file: card.apng, trim: 1.., frame: [12, 8, 72, 48], borderWidth: 1}
