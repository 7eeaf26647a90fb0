size: [420, 110]
scale: 1.5
background: white
layers:
  - {type: text, frame: [12, 8, 200, 30], text: Light, fontSize: 24, fontWeight: light}
  - {type: text, frame: [76, 8, 200, 30], text: Heavy, fontSize: 24, fontWeight: heavy, foregroundColor: systemPink}
  - {type: text, frame: [12, 44, 200, 24], text: Загрузка · Φόρτωση}
  - {type: text, frame: [12, 72, 180, 24], text: جار التحميل 42 · טוען, font: DejaVu Sans}
  - {type: text, frame: [230, 12, 178, 90], wrapped: true, foregroundColor: secondaryLabel, text: "Wrapped text breaks to fit, with *styles* and emoji 🎉", markdown: true}
