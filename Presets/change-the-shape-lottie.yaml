description: The same tab bar, with icons that play from a Lottie file
extends: change-the-shape
vars: # one file holds all three icons, one after another
  exploreIcon: {type: lottie, file: assets/tab-icons.json, frames: 0..39}
  savedIcon: {type: lottie, file: assets/tab-icons.json, frames: 40..79}
  statsIcon: {type: lottie, file: assets/tab-icons.json, frames: 80..119}
