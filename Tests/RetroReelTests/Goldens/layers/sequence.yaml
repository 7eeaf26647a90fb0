size: [96, 64]
background: white
layers:
  - {type: sequence, scenes: [{duration: 0.5, content: {backgroundColor: teal}}, {duration: 1, transition: push, content: {backgroundColor: gold}}]}
