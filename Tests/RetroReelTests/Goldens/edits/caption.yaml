extends: card.apng
scale: 2
set: {video.edits: [{caption: Hello, during: 0..2}]}
