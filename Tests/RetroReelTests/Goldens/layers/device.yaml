size: [96, 64]
background: white
scale: 2
layers:
  - {type: device, model: phone, size: [auto, 90%], screen: {backgroundColor: teal}}
