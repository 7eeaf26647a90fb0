description: A tab bar whose icons morph when chosen, and whose screens slide in from their own side
size: [390, 844]
duration: 6s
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
  # With optionalText, this preset also renders in a build without any optional library.
  text: &text {type: text, optionalText: true}
  title: &title {<<: *text, frame: [20, 62, 350, 42], fontSize: 34, fontWeight: bold}
  name: &name {<<: *text, fontSize: 22, fontWeight: bold, foregroundColor: white, frame: [18, 100% - 44, 300, 28]}
  tile: &tile {cornerRadius: 20, cornerCurve: continuous}
  card: &card {<<: *tile, backgroundColor: secondarySystemGroupedBackground}
  figure: &figure {<<: *text, frame: [18, 16, 140, 40], fontSize: 32, fontWeight: bold}
  unit: &unit {<<: *text, frame: [18, 58, 140, 20], fontSize: 15, foregroundColor: secondaryLabel}
  pop: &pop {duration: 0.6, timing: {spring: {dampingRatio: 0.5}}}
  exploreIcon:
    type: shape
    path: M14 27 C9 21 5 16.5 5 11 A9 9 0 0 1 23 11 C23 16.5 19 21 14 27 Z M10.5 11 A3.5 3.5 0 0 0 17.5 11 A3.5 3.5 0 0 0 10.5 11 Z
    animations: [{<<: *pop, keyPath: path, to: M0 25 L10 6 L16 17 L20 12 L28 25 Z M19 5 A3 3 0 0 0 25 5 A3 3 0 0 0 19 5 Z}]
  savedIcon:
    type: shape
    path: M8.5 3 H19.5 Q22 3 22 5.5 V26 L14 20 L6 26 V5.5 Q6 3 8.5 3 Z
    animations: [{<<: *pop, keyPath: path, to: M14 26 C-5 14 0 3 8 3 Q12 3 14 8 Q16 3 20 3 C28 3 33 14 14 26 Z}]
  statsIcon:
    type: shape
    path: [{roundedRect: [2, 17, 6, 8], radius: 2}, {roundedRect: [11, 12, 6, 13], radius: 2}, {roundedRect: [20, 6, 6, 19], radius: 2}]
    animations: [{<<: *pop, keyPath: path, to: [{roundedRect: [2, 11, 6, 14], radius: 2}, {roundedRect: [11, 2, 6, 23], radius: 2}, {roundedRect: [20, 8, 6, 17], radius: 2}]}]
layers:
  - id: tabs
    type: tabs
    barHeight: 84
    tintColor: systemIndigo
    finger: true
    optionalText: true
    progress: [{at: 0.6, to: Saved}, {at: 2.4, to: Stats}, {at: 4.2, to: Explore}]
    tabs:
      - title: Explore
        icon: $exploreIcon
        content:
          sublayers:
            - {<<: *title, text: Explore}
            - {<<: [*dusk, *tile], frame: [20, 124, 350, 340], sublayers: [{<<: *name, text: Violet Ridge}]}
            - {<<: [*dunes, *tile], frame: [20, 480, 350, 256], sublayers: [{<<: *name, text: Amber Dunes}]}
      - title: Saved
        icon: $savedIcon
        content:
          sublayers:
            - {<<: *title, text: Saved}
            - {<<: [*fjord, *tile], frame: [20, 124, 350, 298], sublayers: [{<<: *name, text: Glass Fjord}]}
            - {<<: [*pines, *tile], frame: [20, 438, 350, 298], sublayers: [{<<: *name, text: Night Pines}]}
      - title: Stats
        icon: $statsIcon
        content:
          sublayers:
            - {<<: *title, text: This month}
            - {<<: *card, frame: [20, 124, 167, 96], sublayers: [{<<: *figure, text: 40 km, foregroundColor: systemIndigo}, {<<: *unit, text: walked}]}
            - {<<: *card, frame: [203, 124, 167, 96], sublayers: [{<<: *figure, text: 1870 m, foregroundColor: systemPink}, {<<: *unit, text: climbed}]}
            - <<: *card
              frame: [20, 236, 350, 300]
              sublayers:
                - {<<: *text, frame: [18, 16, 300, 24], text: Distance by day, fontWeight: semibold}
                - type: gradient
                  colors: [systemPink, systemIndigo]
                  mask: {type: shape, strokeColor: black, lineWidth: 26, lineCap: round, path: M40 262V200M85 262V140M130 262V220M175 262V90M220 262V170M265 262V120M310 262V190}
            - {<<: [*dusk, *tile], frame: [20, 552, 350, 184], sublayers: [{<<: *name, text: "Next: Violet Ridge"}]}
