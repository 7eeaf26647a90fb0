size: [96, 64]
background: white
layers:
  - {type: text, text: "Wrap **this** text", markdown: true, wrapped: true, font: DejaVu Sans, fontSize: 16}
