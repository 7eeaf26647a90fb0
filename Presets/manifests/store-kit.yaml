# Fills fastlane's folders with a store listing:
#
#   retroreel batch THIS.yaml --strict
#   retroreel batch THIS.yaml --strict --check --report report   # in CI
#
# Put your own screenshots and recordings in place of the samples. For more languages, uncomment `strings`,
# make each text a key of that catalogue, and write `language: all`.
lock: store.lock # commit it with the pictures
vars:
  tint: systemIndigo
  screens:
    - {footage: sample-app, headline: Habits that **stick**, subhead: Small steps that add up}
    - {footage: change-the-shape, headline: Find the **next walk**, subhead: Near you or far away}
    - {footage: connect-the-dots, headline: Keep **every view**, subhead: All in one place}
jobs:
  - forEach: $screens
    preset: store-screenshot
    at: 0 # the moment to show, where the footage moves
    set:
      # strings: Localizable.xcstrings
      vars: {footage: $item.footage, headline: $item.headline, subhead: $item.subhead, tint: $tint}
    matrix:
      language: [en]
      for: [app-store-iphone-6.9, app-store-ipad-13]
    output: "fastlane/screenshots/{locale}/${index + 1}-{for}.png"

  - preset: store-preview
    set:
      # strings: Localizable.xcstrings
      vars.tint: $tint
      vars.scenes: # each takes trim and edits too
        - {footage: sample-app, caption: Tick off **your day**}
        - {footage: change-the-shape, caption: Find the **next walk**}
        - {footage: connect-the-dots, caption: Keep **every view**}
    matrix:
      language: [en]
      for: [app-store-iphone-6.9]
    output: "fastlane/app-previews/{locale}/1-{device}.mp4"
