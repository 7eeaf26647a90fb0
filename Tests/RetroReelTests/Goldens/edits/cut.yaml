extends: card.apng
scale: 2
set: {video.edits: [{cut: 0.2..1.2}]}
