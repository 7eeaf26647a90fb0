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

  package static let titleHeight: Double = 14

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
    let top: Double = size.height - barHeight + min(9, max(0, barHeight - iconSize) / 2)
    return Rect(x: middle - iconSize / 2, y: top, width: iconSize, height: iconSize)
  }

  package func layer(size: Size, script: Script) -> Layer {
    let area: Size = contentSize(in: size)
    let distances: [Progress] = TabStrip(count: tabs.count, script: script).distances
    let faces: [Layer] = tabs.indices.compactMap { index in
      tabs[index].content.map { Pager().face($0, size: area, distance: distances[index]) }
    }
    let strip: Layer = Layer(frame: Rect(size: area), sublayers: faces).driven(by: distances) { layer, distances in
      layer.seam = distances.first { $0 > 0 && $0 < 1 }.map { $0 * size.width }
    }
    let bar = Rect(x: 0, y: area.height, width: size.width, height: size.height - area.height)
    let parts: [Layer] = [
      Layer(frame: Rect(size: area), sublayers: [strip]).with { $0.masksToBounds = true },
      Layer(name: "tabBar", frame: bar).with { $0.backgroundColor = barColor },
      Layer(frame: Rect(origin: bar.origin, size: Size(bar.width, min(0.5, bar.height)))).with {
        $0.backgroundColor = separatorColor
      },
    ]
    let items: [Layer] = tabs.indices.flatMap { item(ofTab: $0, in: size, distance: distances[$0], script: script) }
    return Layer(name: "tabs", frame: Rect(size: size), sublayers: parts + items)
  }
}
