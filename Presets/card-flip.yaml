description: A bank card that turns over in 3D, with its text sharp all the way
size: [360, 260]
scale: 2
duration: 4s
background: systemGroupedBackground
vars:
  turn: {spring: {dampingRatio: 0.75}}
layers:
  - id: stage
    perspective: 700
    sublayers:
      - id: front
        <<: &face
          type: gradient
          frame: [50, 48, 260, 164]
          cornerRadius: 16
          cornerCurve: continuous
          startPoint: [0, 0]
          endPoint: [1, 1]
          doubleSided: false # each face vanishes when it looks away
          shadowOpacity: 0.25
          shadowRadius: 9
          shadowOffset: [0, 6]
        colors: ["#5E5CE6", "#BF5AF2", "#FF6482"]
        animations:
          - {keyPath: transform.rotateY, by: 180, at: 0.5, duration: 1.4, timing: $turn}
          - {keyPath: transform.rotateY, by: 180, at: 2.5, duration: 1.4, timing: $turn}
        sublayers:
          - {type: text, frame: [20, 16, 220, 24], text: Reel Card, fontWeight: bold, foregroundColor: white}
          - {type: gradient, frame: [20, 60, 38, 28], cornerRadius: 6, colors: ["#FFE9A8", "#E0B04C"]}
          - {type: text, frame: [20, 102, 220, 24], text: 0000 1111 2222 3333, fontSize: 19, foregroundColor: white}
          - {type: text, frame: [20, 132, 220, 16], text: VALID THRU 12/30, fontSize: 10, foregroundColor: "#FFFFFFCC"}
      - id: back
        <<: *face
        colors: ["#3A38A8", "#7A35A8"]
        transform: {rotateY: -180}
        animations:
          - {keyPath: transform.rotateY, by: 180, at: 0.5, duration: 1.4, timing: $turn}
          - {keyPath: transform.rotateY, by: 180, at: 2.5, duration: 1.4, timing: $turn}
        sublayers:
          - {frame: [0, 22, 100%, 34], backgroundColor: "#14121F"}
          - {frame: [20, 76, 170, 28], cornerRadius: 4, backgroundColor: "#F2F2F7"}
          - {type: text, frame: [200, 76, 40, 28], text: "042", verticalAlignment: center, foregroundColor: white}
