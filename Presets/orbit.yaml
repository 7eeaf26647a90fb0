description: A paper plane that follows a figure of eight along its marching dashes
size: [320, 180]
scale: 2
background: "#0B2545"
vars:
  course: M160 90 C200 30 285 25 285 90 S200 150 160 90 S35 25 35 90 S120 150 160 90 Z
layers:
  - id: course
    type: shape
    path: $course
    fillColor: none
    strokeColor: "#8DA9C4"
    lineWidth: 2.5
    lineCap: round
    lineDashPattern: [0, 9.0561] # dots; the period divides the course, so they meet at its start
    animations:
      - {keyPath: lineDashPhase, by: 9.0561, duration: 0.5, repeatCount: forever}
  - id: plane
    type: shape
    frame: [0, 0, 36, 28]
    path: M36 14 L0 0 L8 14 L0 28 Z
    fillColor: white
    strokeColor: white
    lineJoin: round
    lineWidth: 2
    shadowColor: systemCyan
    shadowOpacity: 0.9
    shadowRadius: 6
    shadowOffset: [0, 0]
    animations:
      - {keyPath: position, path: $course, calculationMode: paced, rotationMode: auto, duration: 4, repeatCount: forever}
