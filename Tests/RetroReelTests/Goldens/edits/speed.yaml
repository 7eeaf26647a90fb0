extends: card.apng
scale: 2
set: {video.edits: [{speed: 2, during: 0..2}]}
