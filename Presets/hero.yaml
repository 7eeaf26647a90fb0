description: "Template: a README's opening picture, with your footage on a device beside a headline"
size: [880, 500]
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
      - type: hstack
        frame: [0, 0, 100%, 100%]
        padding: [0, 30, 0, 60]
        spacing: 40
        sublayers:
          - type: vstack
            size: [330, auto]
            alignment: fill
            spacing: 18
            sublayers:
              - {id: headline, type: text, text: $headline, markdown: true, fontSize: 54, letterSpacing: -1.4, lineHeight: 60, numberOfLines: 4, minimumScaleFactor: 0.3, balanced: true}
              - {id: subhead, if: $subhead, type: text, text: $subhead, markdown: true, fontSize: 20, lineHeight: 28, foregroundColor: secondaryLabel, numberOfLines: 3, minimumScaleFactor: 0.5}
          - sublayers: # flat discs, since a GIF would show a gradient in bands
              - {forEach: [430, 330], size: [$item, $item], cornerRadius: $item, backgroundColor: $tint, opacity: 0.13}
              - id: body
                type: device
                model: auto
                size: [100% - 16, 100% - 64]
                screen: {id: app, type: preset, name: $footage, touches: $touches}
