extends: card.apng
scale: 2
set: {video.edits: [{spotlight: [60, 4, 28, 28], during: 0..2}]}
