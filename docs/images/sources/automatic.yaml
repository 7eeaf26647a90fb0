size: [520, 480]
fps: 20
duration: 14
background: "#F6F6F9"
layers:
  - forEach: [{title: As recorded, edits: []}, {title: "With `--auto-edit`", edits: auto}]
    frame: ["${20 + 240 * index}", 0, 240, 100%]
    sublayers:
      - {type: text, frame: [0, 14, 100%, 28], text: $item.title, markdown: true, fontSize: 17, alignment: center}
      - {type: device, frame: [0, 48, 100%, 410], screen: {type: video, file: recording.webp, edits: $item.edits, loop: true}}
