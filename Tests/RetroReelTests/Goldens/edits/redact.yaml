extends: card.apng
scale: 2
set: {video.edits: [{redact: [60, 12, 28, 12]}]}
