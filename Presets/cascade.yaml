description: "Template: a settings list whose rows come in one after another"
size: [400, 440] # room for seven rows; each further one needs 58 more
scale: 2
duration: 4s
poster: 2.5s
background: systemGroupedBackground
localized: true # with strings, each text is a key
vars:
  rows: # an icon is an emoji or an image's file
    - {icon: 🔔, title: Reminders, detail: "8:00"}
    - {icon: 🎨, title: Appearance, detail: Automatic}
    - {icon: 🌍, title: Language, detail: English}
    - {icon: ☁️, title: Backup, detail: Daily}
    - {icon: 🔒, title: Privacy}
layers:
  - id: list
    type: vstack
    size: [100% - 48, auto]
    alignment: fill
    spacing: 6
    stagger: 0.09
    disappear: {at: 3.55, duration: 0.35}
    sublayers:
      - forEach: $rows
        id: row${index}
        type: hstack
        size: [auto, 52]
        padding: [0, 18, 0, 14]
        spacing: 12
        cornerRadius: 14
        cornerCurve: continuous
        backgroundColor: secondarySystemGroupedBackground
        appear: {at: 0.2, effect: slideUp, duration: 0.5, timing: snappy}
        sublayers:
          - {if: $item.icon, type: icon, name: $item.icon, size: [26, 26]}
          - {type: text, text: $item.title, fontWeight: medium, numberOfLines: 2, minimumScaleFactor: 0.5}
          - {type: spacer}
          - {if: $item.detail, type: text, text: $item.detail, foregroundColor: secondaryLabel, numberOfLines: 2, minimumScaleFactor: 0.5}
