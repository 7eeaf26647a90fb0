size: [520, 100]
background: white
layers:
  - type: hstack
    sublayers:
      - forEach: [multiply, screen, overlay, difference, color, destinationOut]
        type: preset
        name: landscape
        size: [76, 76]
        isolated: true
        sublayers: [{size: [56, 56], cornerRadius: 28, backgroundColor: systemTeal, blendMode: $item}]
