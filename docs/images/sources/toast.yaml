size: [360, 90]
scale: 2
duration: 3
background: systemGroupedBackground
vars: {message: Saved to your journal}
layers:
  - type: hstack
    padding: [10, 16]
    backgroundColor: secondarySystemGroupedBackground
    cornerRadius: 22
    shadowOpacity: 0.15
    shadowRadius: 8
    shadowOffset: [0, 3]
    appear: {at: 0.2, effect: slideUp, timing: bouncy}
    disappear: {at: 2.4, effect: slideDown}
    sublayers:
      - {type: shape, size: [18, 18], path: M2 10 L7 15 L16 4, fillColor: none, strokeColor: systemGreen, lineWidth: 3, lineCap: round}
      - {type: text, text: $message, fontWeight: medium, wrapped: true}
