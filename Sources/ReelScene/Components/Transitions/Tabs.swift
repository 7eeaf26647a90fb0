import ReelGraphics

/// A tab bar. The chosen tab's icon plays, and its content slides in from the side on which the tab lies.
package struct Tabs: Sendable {
  package struct Tab: Sendable {
    package var content: Layer?

    /// Its own animations are what plays.
    package var icon: Layer?
    package var title: TextContent?

    package init() {}
  }

  // In points, laid out to resemble a phone's tab bar. The separator is a hairline: one pixel at a scale of 2.
  package static let titleHeight: Double = 14
  private static let titleGap: Double = 2
  private static let largestIconMargin: Double = 9
  private static let separatorHeight: Double = 0.5

  /// How long an icon takes to run backwards: Core Animation's default duration.
  private static let rewindTime: Time = Time(1, over: 4)

  package var tabs: [Tab] = []
  package var barHeight: Double = 64
  package var iconSize: Double = 28
  package var barColor: Color = .white
  package var separatorColor: Color = .clear
  package var tintColor: Color = .black
  package var unselectedColor: Color = .black

  /// Whether an icon gives only its shape, as a template image does, and takes the bar's colours.
  package var tintsIcons: Bool = true

  /// Whether an icon runs backwards when its tab is left. If not, it rests on its end.
  package var rewindsIcons: Bool = true

  package init() {}

  package func contentSize(in size: Size) -> Size { Size(size.width, max(0, size.height - barHeight)) }

  package func iconFrame(ofTab index: Int, in size: Size) -> Rect {
    let middle: Double = size.width * (Double(index) + 0.5) / Double(tabs.count)
    let top: Double = size.height - barHeight + min(Self.largestIconMargin, max(0, barHeight - iconSize) / 2)
    return Rect(x: middle - iconSize / 2, y: top, width: iconSize, height: iconSize)
  }

  package func layer(size: Size, script: Script) -> Layer {
    let area: Size = contentSize(in: size)
    let distances: [Progress] = TabStrip(count: tabs.count, script: script).distances
    let faces: [Layer] = tabs.indices.compactMap { index in
      tabs[index].content.map { Pager().face($0, size: area, distance: distances[index]) }
    }
    let strip: Layer = Layer(frame: Rect(size: area), sublayers: faces).driven(by: distances) { layer, distances in
      layer.seam = distances.first { $0 > 0 && $0 < 1 }.map { .upright(x: $0 * size.width) }
    }
    let bar = Rect(x: 0, y: area.height, width: size.width, height: size.height - area.height)
    let parts: [Layer] = [
      Layer(frame: Rect(size: area), sublayers: [strip]).with { $0.masksToBounds = true },
      ground(of: bar, in: size),
      Layer(frame: Rect(origin: bar.origin, size: Size(bar.width, min(Self.separatorHeight, bar.height)))).with {
        $0.backgroundColor = separatorColor
      },
    ]
    let items: [Layer] = tabs.indices.flatMap { item(ofTab: $0, in: size, distance: distances[$0], script: script) }
    return Layer(name: "tabs", frame: Rect(size: size), sublayers: parts + items)
  }
}

extension Tabs {
  /// It may shift up to meet the content, so it is made longer, and cut off again.
  private func ground(of bar: Rect, in size: Size) -> Layer {
    let longer = Rect(origin: bar.origin, size: Size(bar.width, bar.isEmpty ? 0 : bar.height + Layer.bleed))
    let fill: Layer = Layer(name: "tabBar", frame: longer).with {
      $0.backgroundColor = barColor
      $0.seam = .top(y: 0)
    }
    return Layer(frame: Rect(size: size), sublayers: [fill]).with { $0.masksToBounds = true }
  }

  /// A tab's icon and title. `distance` is how far its content is from the view.
  private func item(ofTab index: Int, in size: Size, distance: Progress, script: Script) -> [Layer] {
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
      let below = Rect(x: frame.minX, y: frame.maxY + Self.titleGap, width: frame.width, height: Self.titleHeight)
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
    for segment in script.segments where segment.step.target == 1 {
      let begin: Time = segment.step.begin
      if segment.destination == tab {
        if !rewindsIcons || segment.origin == tab { steps.append(ProgressStep(begin: begin, duration: 0, target: 0)) }
        steps.append(ProgressStep(begin: begin, duration: length, easing: .linear, target: length.value))
      } else if segment.origin == tab, rewindsIcons {
        steps.append(ProgressStep(begin: begin, duration: Self.rewindTime, easing: .linear, target: 0))
      }
    }
    return Progress(initial: tab == script.initial ? length.value : 0, steps: steps)
  }
}
