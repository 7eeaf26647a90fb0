size: [96, 64]
background: white
layers:
  - {type: tabs, barHeight: 40, tabs: [{icon: {backgroundColor: teal}, content: {backgroundColor: teal}}, {icon: {backgroundColor: teal}, content: {backgroundColor: gold}}], progress: [{to: 1}]}
