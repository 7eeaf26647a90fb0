extends: card.apng
scale: 2
set: {video.edits: [{tap: [60, 40], at: 0.7}]}
