import ReelGraphics

extension Tabs {
  private static let rewindTime: Time = Time(1, over: 4)

  /// A tab's icon and title. `distance` is how far its content is from the view.
  func item(ofTab index: Int, in size: Size, distance: Progress, script: Script) -> [Layer] {
    let frame: Rect = iconFrame(ofTab: index, in: size)
    let icon: Layer? = tabs[index].icon.map { icon in
      var played = Layer(name: "icon", frame: frame, sublayers: [icon])
      played.clock = playhead(of: icon, inTab: Double(index), script: script)
      guard tintsIcons else { return played }
      // Room for an icon that grows as it plays.
      var tint = Layer(frame: frame.grown(by: iconSize / 2))
      tint.mask = played.with { $0.position = Point(iconSize, iconSize) }
      return tint.driven(by: distance) { $0.backgroundColor = color(atDistance: $1) }
    }
    let title: Layer? = tabs[index].title.map { title in
      let below = Rect(x: frame.minX, y: frame.maxY + 2, width: frame.width, height: Self.titleHeight)
      return Layer(name: "title", frame: below, content: title)
        .driven(by: distance) { $0.text.color = color(atDistance: $1) }
    }
    return [icon, title].compactMap { $0 }
  }

  private func color(atDistance distance: Double) -> Color {
    tintColor.blended(with: unselectedColor, by: min(1, abs(distance)))
  }

  /// The icon's own time.
  private func playhead(of icon: Layer, inTab tab: Double, script: Script) -> Progress {
    let length: Time = LayerSampler(icon).activity.naturalDuration(from: 0)
    var steps: [ProgressStep] = []
    for leg in script.legs where leg.step.target == 1 {
      let begin: Time = leg.step.begin
      if leg.destination == tab {
        if !rewindsIcons || leg.origin == tab { steps.append(ProgressStep(begin: begin, duration: 0, target: 0)) }
        steps.append(ProgressStep(begin: begin, duration: length, easing: .linear, target: length.value))
      } else if leg.origin == tab, rewindsIcons {
        steps.append(ProgressStep(begin: begin, duration: Self.rewindTime, easing: .linear, target: 0))
      }
    }
    return Progress(initial: tab == script.initial ? length.value : 0, steps: steps)
  }
}
