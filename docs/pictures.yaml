# Every picture of the README and the manual but the preview's screenshot: retroreel batch docs/pictures.yaml
lock: pictures.lock
jobs:
  - {preset: classic, output: &gif "images/{name}.gif"}
  - {preset: classic, output: images/classic.svg}
  - {preset: aqua-stripes, output: *gif}
  - {preset: spinner, output: *gif}
  - {preset: images/sources/automatic.yaml, output: *gif}
  - {preset: images/sources/timings.yaml, output: *gif}

  - &example {preset: images/sources/toast.yaml, scale: 1.5, fps: 25, output: *gif}
  - {<<: *example, preset: images/sources/dots.yaml}
  - {<<: *example, preset: images/sources/chart.yaml}
  - {<<: *example, preset: images/sources/list.yaml}
  - {<<: *example, preset: images/sources/scenes.yaml}
  - {<<: *example, preset: images/sources/motion-blur.yaml, scale: 1}
  - {<<: *example, preset: images/sources/confetti.yaml, scale: 1}

  - &small {preset: download, scale: 1, fps: 25, output: *gif}
  - {<<: *small, preset: neon}
  - {<<: *small, preset: candy}
  - {<<: *small, preset: ring}
  - {<<: *small, preset: card-flip}
  - {<<: *small, preset: orbit}
  - {<<: *small, preset: shape-shift}

  - {<<: *small, preset: hero}
  - {<<: *small, preset: success}
  - {<<: *small, preset: cascade}
  - {<<: *small, preset: counter}
  - {preset: store-preview, scale: 0.5, at: 3, output: "images/{name}.png"}

  - &phone {preset: dive-deeper, scale: 0.5, fps: 20, quality: 60, output: *gif}
  - {<<: *phone, preset: dive-deeper-interactive}
  - {<<: *phone, preset: peek-over-the-edge}
  - {<<: *phone, preset: connect-the-dots}
  - {<<: *phone, preset: change-the-shape}
  - {<<: *phone, preset: change-the-shape-lottie}

  - &still {preset: cut-corner-card, at: 0, output: "images/{name}.png"}
  - {<<: *still, preset: erased-path}
  - {<<: *still, preset: card-suits}
  - {<<: *still, preset: images/sources/gradients.yaml}
  - {<<: *still, preset: images/sources/strokes.yaml}
  - {<<: *still, preset: images/sources/text.yaml}
  - {<<: *still, preset: images/sources/filters.yaml, scale: 1.5}
  - {<<: *still, preset: images/sources/blending.yaml, scale: 1.5}
  - {<<: *still, preset: images/sources/glass.yaml, scale: 1.5}
  - {<<: *still, preset: images/sources/geometry.yaml, scale: 1.5}
  - {<<: *still, preset: images/sources/slices.yaml, scale: 1.5}
