# Stands in for a raw recording, with its waits.
size: [393, 852]
scale: 1.25
fps: 20
duration: 14
background: systemGroupedBackground
layers:
  - {type: text, frame: [24, 84, 345, 44], text: Reminders, fontSize: 34, fontWeight: bold}
  - {frame: [20, 146, 353, 52], cornerRadius: 14, backgroundColor: white, borderColor: systemIndigo, borderWidth: 1.5}
  - type: text
    frame: [38, 146, 200, 52]
    text: Water the plants
    fontSize: 18
    verticalAlignment: center
    disappear: 9
    animations: [{keyPath: reveal, from: 0, to: 1, at: 3, duration: 2.6, timing: linear, fillMode: both}]
  - forEach:
      - {title: Water the plants, tint: systemGreen}
      - {title: Book the train, tint: systemOrange}
      - {title: Return the library books, tint: systemPink}
      - {title: Call the dentist, tint: systemTeal}
      - {title: Buy oat milk, tint: systemYellow}
      - {title: Plan the weekend, tint: systemIndigo}
    frame: [20, "${222 + 74 * max(0, index - 1)}", 353, 64]
    cornerRadius: 14
    backgroundColor: white
    appear: {at: "${if(index == 0, 9, -1)}", effect: scale}
    animations: [{if: $index, keyPath: position.y, by: 74, at: 10, duration: 0.5, timing: smooth}] # its own time began at -1
    sublayers:
      - {frame: [18, 20, 24, 24], cornerRadius: 12, borderWidth: 2.5, borderColor: $item.tint}
      - {type: text, frame: [56, 0, 280, 64], text: $item.title, fontSize: 18, verticalAlignment: center}
