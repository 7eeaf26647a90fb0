extends: card.apng
scale: 2
set: {video.edits: [{hold: 1, at: 0.2}]}
