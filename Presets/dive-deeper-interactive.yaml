version: 2
description: The same opening under a finger, with one drag that returns and one that finishes
extends: dive-deeper
duration: 6.5s
set:
  morph.threshold: 20%
  morph.progress:
    - {at: 0.5, drag: 15%, duration: 0.8, touch: [285, 330]} # short of the threshold, so it returns
    - {at: 2.2, drag: 36%, duration: 1.1, touch: [285, 340]}
    - {at: 5.2, to: 0, touch: [38, 72]}
  morph.completionSpeed: 0.6
