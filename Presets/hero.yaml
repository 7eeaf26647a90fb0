description: "Template: a README's opening picture, with your footage on a device beside a headline"
size: [880, 500]
resizable: true # in a square or a tall picture, the headline lies over the device
scale: 1.25
fps: 25
background: {light: "#F6F6F9", dark: "#101014"}
localized: true # with strings, each text is a key
vars:
  footage: sample-app # a recording, a screenshot or a preset, such as an edited recording
  headline: Habits that **stick**
  subhead: ""
  tint: systemIndigo
  touches: [] # [{at: 1, tap: [346, 407]}], in the screen's points: 393 across on a phone
  zoom: [] # [{at: 2, to: [16, 160, 360, 120]}, {at: 4, to: all}], in the same points
layers:
  - id: stage
    follow: app
    zoom: {in: app, steps: $zoom}
    sublayers:
      - type: "${if(width > 1.3 * height, 'hstack', 'vstack')}"
        frame: [0, 0, 100%, 100%]
        padding: ["${if(width > 1.3 * height, 0, height * 0.065)}", 30, 0, "${if(width > 1.3 * height, 60, 30)}"]
        spacing: "${if(width > 1.3 * height, 40, 0)}"
        sublayers:
          - type: vstack
            size: ["${if(width > 1.3 * height, width * 0.375, width - 60)}", auto]
            alignment: fill
            spacing: "${if(width > 1.3 * height, 18, 8)}"
            sublayers:
              - id: headline
                type: text
                text: $headline
                markdown: true
                alignment: &alignment "${if(width > 1.3 * height, 'natural', 'center')}"
                fontSize: "${if(width > 1.3 * height, 54, min(54, height * 0.075))}"
                lineHeight: "${if(width > 1.3 * height, 60, min(60, height * 0.085))}"
                numberOfLines: "${if(width > 1.3 * height, 4, 2)}"
                letterSpacing: -1.4
                minimumScaleFactor: 0.3
                balanced: true
              - {id: subhead, if: $subhead, type: text, text: $subhead, markdown: true, alignment: *alignment, fontSize: 20, lineHeight: 28, foregroundColor: secondaryLabel, numberOfLines: 3, minimumScaleFactor: 0.5}
          - sublayers: # flat discs, since a GIF would show a gradient in bands
              - forEach: [430, 330]
                size: [&side "${item * min(1, if(width > 1.3 * height, width / 880, height / 680))}", *side]
                cornerRadius: $item
                backgroundColor: $tint
                opacity: 0.13
              - id: body
                type: device
                model: auto
                size: [100% - 16, "100% - ${min(64, max(width, height) * 0.08)}"]
                screen: {id: app, type: preset, name: $footage, touches: $touches}
