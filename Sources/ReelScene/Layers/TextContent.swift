import ReelGraphics

/// Lines of shaped text, drawn as outlines so that they stay sharp under any transform.
package struct TextContent: LayerContent {
  package enum Alignment: String, CaseIterable, Sendable {
    /// The side on which the script begins.
    case natural
    case left
    case center
    case right
  }

  package enum VerticalAlignment: String, CaseIterable, Sendable {
    case top
    case center
    case bottom
  }

  /// Its layout while it shows a number.
  package var layoutForNumber: @Sendable (Double) -> TextLayout = { _ in TextLayout() }
  package var number: Double = 0
  package var reveal: TextReveal = TextReveal()

  /// The size of body text on iOS.
  package var fontSize: Double = 17
  package var color: Color = .black
  package var alignment: Alignment = .natural
  package var verticalAlignment: VerticalAlignment = .top
  private var baselineShift: Double = 0

  package init() {}

  package var typeName: String { "text" }

  package var layout: TextLayout { layoutForNumber(number) }

  package func displayNode(in box: RoundedRect, at time: Time) -> DisplayNode {
    let layout: TextLayout = layout
    let em: Double = fontSize * layout.scale
    let top: Double = top(of: layout, inHeight: box.rect.height) + baselineShift
    return .group(
      zip(layout.lines, reveal.displayNodes(of: layout.lines, color: color)).map { line, glyphs in
        let share: Double =
          switch alignment {
          case .natural: line.isRightToLeft ? 1 : 0
          case .left: 0
          case .center: 0.5
          case .right: 1
          }
        let origin = Point((box.rect.width - line.width * em) * share, top + line.baseline * em)
        return glyphs.transformed(by: Transform(scale: em, translation: origin))
      })
  }

  /// Moves the first baseline to a whole point, where it is crisp. The shift is fixed, so animations stay smooth.
  package mutating func alignBaseline(inHeight boxHeight: Double, below drop: Double) {
    let layout: TextLayout = layout
    let baseline: Double =
      drop + top(of: layout, inHeight: boxHeight) + (layout.lines.first?.baseline ?? 0) * fontSize * layout.scale
    baselineShift = baseline.rounded() - baseline
  }

  private func top(of layout: TextLayout, inHeight boxHeight: Double) -> Double {
    let share: Double =
      switch verticalAlignment {
      case .top: 0
      case .center: 0.5
      case .bottom: 1
      }
    return (boxHeight - layout.size.height * fontSize * layout.scale) * share
  }
}

extension Layer {
  /// The content of a text layer.
  package var text: TextContent {
    get { content as? TextContent ?? TextContent() }
    set { content = newValue }
  }
}
