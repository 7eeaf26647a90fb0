size: [96, 64]
background: white
layers:
  - {type: icon, name: card.png, size: [48, 48]}
