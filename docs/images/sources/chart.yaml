size: [300, 190]
scale: 2
duration: 3
background: systemBackground
data: {week: week.json}
layers:
  - type: hstack
    alignment: bottom
    spacing: 16
    stagger: 0.1
    sublayers:
      - forEach: $week
        type: vstack
        spacing: 4
        sublayers:
          - {type: text, text: $item.km, fontSize: 13, fontWeight: semibold, appear: {at: 0.4}}
          - size: [36, "${item.km * 14}"]
            anchorPoint: [0.5, 1]
            cornerRadius: 8
            backgroundColor: systemIndigo
            animations: [{keyPath: bounds.size.height, from: 0, duration: 0.6, timing: smooth}]
          - {type: text, text: $item.day, fontSize: 13, foregroundColor: secondaryLabel}
