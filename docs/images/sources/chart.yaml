size: [300, 190]
scale: 2
duration: 3
background: systemBackground
data: {week: week.csv}
vars:
  column: "${(width - 40) / count(week)}"
  pointsPerKm: "${(height - 70) / max(max(week.km), 0.001)}"
layers:
  - type: hstack
    alignment: bottom
    spacing: "${column * 0.3}"
    stagger: "${0.5 / count(week)}"
    sublayers:
      - forEach: $week
        type: vstack
        spacing: 4
        sublayers:
          - {type: text, text: $item.km, fontSize: &small "${min(13, column / 4)}", fontWeight: semibold, appear: {at: 0.4}}
          - size: ["${column * 0.7}", "${item.km * pointsPerKm}"]
            anchorPoint: [0.5, 1]
            cornerRadius: "${min(8, column / 6, item.km * pointsPerKm / 2)}"
            backgroundColor: "${if(item.km == max(week.km), 'systemOrange', 'systemIndigo')}"
            animations: [{keyPath: bounds.size.height, from: 0, duration: 0.6, timing: smooth}]
          - {type: text, text: $item.day, fontSize: *small, foregroundColor: secondaryLabel}
