description: "Template: an App Store preview of your recordings, each under a caption; export it with --for"
size: [443, 960]
resizable: true
scale: 2
fps: 30
plays: 1
audio: silent # the store asks for a track
background: {light: "#F6F6F9", dark: "#101014"}
localized: true # with strings, each text is a key
vars:
  scenes: # each footage is a recording, a screenshot or a preset; a recording takes trim and edits too
    - {footage: sample-app, caption: Tick off **your day**}
    - {footage: change-the-shape, caption: Find the **next walk**}
    - {footage: connect-the-dots, caption: Keep **every view**}
  tint: systemIndigo
  length: 18s # from 15 to 30; the scenes share it
layers:
  - {backgroundColor: $tint, opacity: 0.14}
  - id: scenes
    type: sequence
    duration: $length
    scenes:
      - forEach: $scenes
        defaults: {footage: null, caption: "", trim: null, edits: null}
        transition: push
        transitionDuration: 0.6
        content:
          follow: footage
          sublayers:
            - {type: text, frame: [36, "${height * 0.0375}", 100% - 72, "${min(110, height * 0.125)}"], text: $item.caption, markdown: true, fontSize: "${min(38, 12 + height * 0.03)}", letterSpacing: -0.8, alignment: center, verticalAlignment: center, numberOfLines: 3, minimumScaleFactor: 0.3, balanced: true}
            - type: hstack # as large as the footage, whatever its shape, so that the shadow is too
              if: "${height > 2.1 * width}"
              position: [50%, "${height / 2 + 62}"]
              shadowOpacity: 0.18
              shadowRadius: 18
              shadowOffset: [0, 12]
              sublayers: [{id: footage, type: preset, name: $item.footage, trim: $item.trim, edits: $item.edits, size: [350, auto], cornerRadius: 36, cornerCurve: continuous, masksToBounds: true}]
            - type: device # on a tablet or a Mac, as large as fits
              if: "${height <= 2.1 * width}"
              model: plain
              frame: [28, 18.5%, 100% - 56, 76%]
              screen: {id: footage, type: preset, name: $item.footage, trim: $item.trim, edits: $item.edits}
