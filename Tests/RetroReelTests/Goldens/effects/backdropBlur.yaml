size: [96, 64]
background: white
layers:
  - {type: image, file: card.png}
  - {size: [70, 40], cornerRadius: 12, backdropBlur: 4, backdropSaturation: 1.6}
