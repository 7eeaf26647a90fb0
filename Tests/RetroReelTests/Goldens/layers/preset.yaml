size: [96, 64]
background: white
layers:
  - {type: preset, name: card.yaml, frame: [24, 16, 48, 32], borderWidth: 1}
