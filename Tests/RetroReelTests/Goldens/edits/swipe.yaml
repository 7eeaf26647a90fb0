extends: card.apng
scale: 2
set: {video.edits: [{swipe: [[20, 40], [80, 40]], at: 0.5, duration: 0.5}]}
