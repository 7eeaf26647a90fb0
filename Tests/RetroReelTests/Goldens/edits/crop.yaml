extends: card.apng
set: {video.crop: [32, 0, 64, 40]}
