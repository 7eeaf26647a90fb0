size: [520, 100]
background: white
layers:
  - type: hstack
    sublayers:
      - &photo {type: preset, name: landscape, size: [76, 76]}
      - {<<: *photo, blur: 3}
      - {<<: *photo, saturation: 0}
      - {<<: *photo, hueRotation: 120}
      - {<<: *photo, contrast: 1.8}
      - {<<: *photo, brightness: 0.25}
