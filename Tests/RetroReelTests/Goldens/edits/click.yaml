extends: card.apng
scale: 2
set: {video.edits: [{click: [60, 40], at: 0.7}]}
