description: A thumbnail grows into a pager, and after paging the picture returns to its own place
size: [390, 844]
duration: 8s
background: systemGroupedBackground
vars:
  dusk: &dusk {type: preset, name: landscape, contentsGravity: resizeAspectFill, masksToBounds: true}
  fjord: &fjord
    <<: *dusk
    set:
      vars: {sky: ["#1D7FD8", "#8FD8F2", "#E8FBFF"], sun: [130, 90, 48, 48], far: "#4C8FBF", near: "#124E6B"}
      vars.ridge: M0 240 L60 260 L150 170 L215 235 L262 190 L400 280 V400 H0 Z
  dunes: &dunes
    <<: *dusk
    set:
      vars: {sky: ["#F2763B", "#FFB65C", "#FFE9B0"], sun: [150, 170, 100, 100], far: "#D9772F", near: "#8C3B1B"}
      vars.ridge: M0 262 C90 215 150 275 220 255 S340 215 400 250 V400 H0 Z
  pines: &pines
    <<: *dusk
    set:
      vars: {sky: ["#0F3B4C", "#2E8B7B", "#D6EFB5"], sun: [215, 95, 36, 36], far: "#2C7564", near: "#0E3B33"}
      vars.ridge: M0 275 L95 215 L160 262 L235 200 L330 268 L400 230 V400 H0 Z
  head: &head {type: text, fontSize: 20, fontWeight: bold}
  note: &note {type: text, fontSize: 15, foregroundColor: secondaryLabel}
  card: &card {cornerRadius: 16, cornerCurve: continuous, backgroundColor: secondarySystemGroupedBackground}
  day: &day {type: text, frame: [68, 15, 260, 22], fontWeight: semibold}
  leg: &leg {<<: *note, frame: [68, 39, 260, 20]}
  pin: &pin {frame: [16, 19, 38, 38], cornerRadius: 19}
layers:
  - id: gallery
    type: gallery
    finger: true
    strip: [20, 190, 350, 200]
    thumbnailWidth: 106
    spacing: 10
    thumbnailRadius: 16
    pages: [*dusk, *fjord, *dunes, *pines]
    progress:
      - {at: 0.6, present: 1, touch: [189, 290]}
      - {delay: 0.6, drag: 55%, duration: 0.6}
      - {delay: 0.6, drag: 55%, duration: 0.6}
      - {delay: 0.7, dismiss: true, drag: 30%, duration: 0.6} # lands on the fourth thumbnail
      - {delay: 0.8, to: 0, duration: 0.9} # the strip scrolls home, so the loop has no seam
    overlay:
      sublayers:
        - {type: text, frame: [20, 60, 350, 24], text: Northern loop, fontWeight: semibold, alignment: center, foregroundColor: white}
        - {type: shape, path: M28 64 l14 14 m0 -14 l-14 14, strokeColor: white, lineWidth: 2.5, lineCap: round}
    screen:
      sublayers:
        - {type: text, frame: [20, 62, 350, 42], text: Northern loop, fontSize: 34, fontWeight: bold}
        - {<<: *note, frame: [20, 104, 350, 20], text: Four days · 40 km}
        - {<<: *head, frame: [20, 152, 350, 26], text: Photos}
        - {<<: *head, frame: [20, 422, 350, 26], text: Route}
        - <<: *card
          forEach: [[Violet Ridge, 9, systemPurple], [Glass Fjord, 14, systemCyan], [Amber Dunes, 6, systemOrange], [Night Pines, 11, systemGreen]]
          frame: [20, "${460 + index * 86}", 350, 76]
          sublayers: [{<<: *pin, backgroundColor: $item.2}, {<<: *day, text: $item.0}, {<<: *leg, text: "Day ${index + 1} · ${item.1} km"}]
