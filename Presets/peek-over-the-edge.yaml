description: Stories on the faces of a cube, turned by a finger in both directions
size: [390, 844]
duration: 7s
background: black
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
  title: &title {type: text, frame: [24, 690, 342, 44], fontSize: 36, fontWeight: heavy, foregroundColor: white}
  note: &note {type: text, frame: [24, 738, 342, 24], foregroundColor: "#FFFFFFCC"}
  place: &place {type: text, frame: [24, 78, 342, 22], fontSize: 15, fontWeight: semibold, foregroundColor: white}
  mark: &mark {cornerRadius: 1.5, backgroundColor: white}
  marks: # one for each story; each page lights its own
    type: replicator
    opacity: 0.35
    instanceCount: 3
    instanceTransform: {translate: [116, 0]}
    sublayers: [{<<: *mark, frame: [24, 60, 110, 3]}]
layers:
  - id: cube
    type: pager
    effect: cube
    finger: true
    threshold: 35%
    progress:
      - {at: 0.5, drag: 28%, duration: 0.7} # a peek, which falls back
      - {delay: 0.4, drag: 60%, duration: 0.7}
      - {delay: 0.5, drag: 60%, duration: 0.4}
      - {delay: 0.7, to: 0, duration: 1.5}
    pages:
      - <<: *dusk
        sublayers: [$marks, {<<: *mark, frame: [24, 60, 110, 3]}, {<<: *place, text: "Day 1 · 19:42"}, {<<: *title, text: Violet Ridge}, {<<: *note, text: Last light on the first day}]
      - <<: *fjord
        sublayers: [$marks, {<<: *mark, frame: [140, 60, 110, 3]}, {<<: *place, text: "Day 2 · 08:15"}, {<<: *title, text: Glass Fjord}, {<<: *note, text: Not a ripple all morning}]
      - <<: *dunes
        sublayers: [$marks, {<<: *mark, frame: [256, 60, 110, 3]}, {<<: *place, text: "Day 3 · 18:30"}, {<<: *title, text: Amber Dunes}, {<<: *note, text: Sand in everything we own}]
