extends: card.apng
scale: 2
set: {video.edits: [{zoom: [48, 0, 48, 32], during: 0.5..1.5}]}
