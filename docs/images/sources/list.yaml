size: [300, 190]
scale: 2
duration: 2.5
background: systemGroupedBackground
vars:
  rows: [{title: Walk, detail: 20 min}, {title: Read, detail: 12 pages}, {title: Stretch, detail: 5 min}]
layers:
  - type: vstack
    size: [100% - 32, auto]
    alignment: fill
    stagger: 0.15
    sublayers:
      - forEach: $rows
        type: hstack
        padding: [12, 16]
        cornerRadius: 12
        backgroundColor: secondarySystemGroupedBackground
        appear: {at: 0.2, effect: slideUp}
        sublayers:
          - {type: text, text: "${index + 1}. ${item.title}"}
          - {type: spacer}
          - {type: text, text: $item.detail, foregroundColor: secondaryLabel}
