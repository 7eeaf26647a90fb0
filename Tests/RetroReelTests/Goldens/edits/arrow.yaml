extends: card.apng
scale: 2
set: {video.edits: [{arrow: [64, 24], during: 0..2}]}
