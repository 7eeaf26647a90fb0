size: [300, 150]
scale: 2
vars:
  steps: [{title: Plan, tint: systemIndigo}, {title: Track, tint: systemTeal}, {title: Share, tint: systemPink}]
layers:
  - type: sequence
    scenes:
      - forEach: $steps
        duration: 1.5
        transition: push
        content:
          backgroundColor: $item.tint
          sublayers:
            - {type: text, size: auto, text: $item.title, fontSize: 40, fontWeight: bold, foregroundColor: white, appear: {at: 0.3, effect: scale}}
