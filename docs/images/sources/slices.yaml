size: [520, 100]
background: white
layers:
  - type: hstack
    spacing: 24
    sublayers:
      - &button {type: image, file: logo.svg, contentsScale: 2, size: auto}
      - {<<: *button, contentsRect: [0, 0, 0.5, 1]}
      - {<<: *button, contentsCenter: [0.5, 0, 0, 1], size: [280, 64]}
