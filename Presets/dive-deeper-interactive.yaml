description: The same opening under a finger, with one drag that returns and one that finishes
size: [390, 844]
duration: 6.5s
background: systemBackground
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
  name: &name {type: text, fontSize: 17, fontWeight: bold, verticalAlignment: center}
  note: &note {type: text, fontSize: 13, foregroundColor: secondaryLabel}
  tile: &tile {cornerRadius: 18, cornerCurve: continuous}
layers:
  - id: morph
    type: morph
    finger: true
    threshold: 20%
    completionSpeed: 0.6
    progress:
      - {at: 0.5, drag: 15%, duration: 0.8, touch: [285, 330]} # short of the threshold, so it returns
      - {at: 2.2, drag: 36%, duration: 1.1, touch: [285, 340]}
      - {at: 5.2, to: 0, touch: [38, 72]}
    pairs: # the page is opaque almost at once, so its words never lie over the list's
      page: {animations: [{keyPath: opacity, values: [0, 1, 1], keyTimes: [0, 0.06, 1], duration: 1}]}
    from:
      backgroundColor: systemBackground
      sublayers:
        - {type: text, frame: [20, 62, 350, 42], text: Trails, fontSize: 34, fontWeight: bold}
        - {<<: *note, frame: [20, 104, 350, 20], text: Four walks for the weekend, fontSize: 15}
        - {<<: [*dusk, *tile], frame: [20, 144, 168, 196]}
        - {<<: *name, frame: [22, 348, 168, 22], text: Violet Ridge}
        - {<<: *note, frame: [22, 371, 168, 18], text: 9 km · 3 hours}
        - {<<: [*fjord, *tile], frame: [202, 144, 168, 196], tag: photo}
        - {<<: *name, frame: [204, 348, 168, 22], text: Glass Fjord, tag: title}
        - {<<: *note, frame: [204, 371, 168, 18], text: 14 km · 5 hours}
        - {<<: [*dunes, *tile], frame: [20, 428, 168, 196]}
        - {<<: *name, frame: [22, 632, 168, 22], text: Amber Dunes}
        - {<<: *note, frame: [22, 655, 168, 18], text: 6 km · 2 hours}
        - {<<: [*pines, *tile], frame: [202, 428, 168, 196]}
        - {<<: *name, frame: [204, 632, 168, 22], text: Night Pines}
        - {<<: *note, frame: [204, 655, 168, 18], text: 11 km · 4 hours}
        - frame: [20, 736, 350, 64]
          <<: *tile
          backgroundColor: secondarySystemBackground
          sublayers: [{<<: *name, text: See all trails, foregroundColor: systemBlue, alignment: center}]
        - {<<: *tile, frame: [202, 144, 168, 364], tag: page, opacity: 0, backgroundColor: systemBackground, shadowOpacity: 0.3, shadowRadius: 14, shadowOffset: [0, 6]}
    to:
      backgroundColor: "#00000059"
      sublayers:
        - tag: page
          backgroundColor: systemBackground
          sublayers:
            - {<<: *note, frame: [20, 518, 350, 20], text: 14 km · 5 hours · 620 m up, fontSize: 15}
            - type: text
              frame: [20, 558, 350, 160]
              wrapped: true
              text: >-
                The path leaves the old ferry landing and climbs through birch to a bare shoulder above the water.
                On a still morning the far shore hangs upside down in the fjord. Come back by the waterfall.
            - frame: [20, 744, 350, 56]
              <<: *tile
              backgroundColor: systemBlue
              sublayers: [{<<: *name, text: Start walking, foregroundColor: white, alignment: center}]
        - <<: *fjord
          frame: [0, 0, 390, 455]
          tag: photo
          sublayers:
            - frame: [20, 54, 36, 36]
              cornerRadius: 18
              backgroundColor: "#00000040"
              sublayers: [{type: shape, path: M21 10 L13 18 L21 26, fillColor: none, strokeColor: white, lineWidth: 2.5, lineCap: round, lineJoin: round}]
        # Twice the size in every way, so that the two titles coincide all along.
        - {<<: *name, frame: [20, 472, 336, 44], text: Glass Fjord, fontSize: 34, tag: title}
