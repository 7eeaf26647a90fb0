description: "Template: a store's screenshot, with your screen on a device under a headline; export it with --for"
size: [440, 956]
resizable: true # in a wide picture, the headline lies beside the device
scale: 3
background: {light: "#FBFBFE", dark: "#0C0C11"}
localized: true # with strings, each text is a key
vars:
  footage: sample-app # a screenshot, a recording or a preset
  headline: Habits that **stick**
  subhead: ""
  tint: systemIndigo
layers:
  - {backgroundColor: $tint, opacity: 0.5, mask: {type: gradient, colors: ["#00000020", black]}}
  - forEach: [1.25, 0.9]
    size: [&side "${item * (min(width, height) * 0.6 + max(width, height) * 0.36)}", *side]
    position: ["${if(width > height, if(language == 'ar' or language == 'he', 33, 67), 50)}%", "${if(width > height, 56, 68)}%"]
    cornerRadius: 2000
    backgroundColor: {light: "#FFFFFF30", dark: "#FFFFFF0C"}
  - type: "${if(width > height, 'hstack', 'vstack')}"
    follow: app
    frame: [0, 0, 100%, 100%]
    padding: ["${height * 0.06}", 30, "${height * if(width > height, 0.06, 0.04)}", "${if(width > height, width * 0.06, 30)}"]
    spacing: "${if(width > height, 24, height * 0.03)}"
    sublayers:
      - type: vstack # of one height in every language, so that the devices of a listing line up
        size: ["${if(width > height, width * 0.29, width - 60)}", "${height * if(width > height, 0.8, 0.155)}"]
        alignment: fill
        spacing: 0
        sublayers:
          - {type: spacer}
          - id: headline
            type: text
            text: $headline
            markdown: true
            alignment: &alignment "${if(width > height, 'natural', 'center')}"
            fontSize: "${if(width > height, width * 0.052, height * if(subhead, 0.04, 0.05))}"
            fontWeight: medium
            letterSpacing: -0.8
            numberOfLines: "${if(width > height, 4, 2)}"
            minimumScaleFactor: 0.3
            balanced: true
          - {if: $subhead, size: [1, "${height * if(width > height, 0.025, 0.008)}"]}
          - id: subhead
            if: $subhead
            type: text
            text: $subhead
            markdown: true
            alignment: *alignment
            fontSize: "${if(width > height, width * 0.023, height * 0.02)}"
            opacity: 0.7
            numberOfLines: "${if(width > height, 4, 2)}"
            minimumScaleFactor: 0.5
            balanced: true
          - {type: spacer}
      - sublayers:
          - {id: body, type: device, model: auto, screen: {id: app, type: preset, name: $footage}}
