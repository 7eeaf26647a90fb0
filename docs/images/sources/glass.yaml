size: [520, 100]
layers:
  - {type: preset, name: landscape, contentsGravity: resizeAspectFill}
  - type: hstack
    sublayers:
      - {forEach: [ultraThin, thin, regular, thick, chrome], material: $item, size: [76, 64], cornerRadius: 14}
      - {backdropBlur: 6, backdropSaturation: 1.6, size: [76, 64], cornerRadius: 14}
