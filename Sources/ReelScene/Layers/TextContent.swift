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

  package var lines: [TextLine] = []
  package var metrics: FontMetrics = FontMetrics(ascent: 1, descent: 0, lineHeight: 1)

  /// The size of body text on iOS.
  package var fontSize: Double = 17
  package var color: Color = .black
  package var alignment: Alignment = .natural
  package var verticalAlignment: VerticalAlignment = .top
  private var baselineShift: Double = 0

  package init() {}

  package var typeName: String { "text" }

  package func displayNode(in box: RoundedRect, at time: Time) -> DisplayNode {
    let top: Double = firstBaseline(inHeight: box.rect.height) + baselineShift
    return .group(
      lines.enumerated().map { index, line in
        let share: Double =
          switch alignment {
          case .natural: line.isRightToLeft ? 1 : 0
          case .left: 0
          case .center: 0.5
          case .right: 1
          }
        let origin = Point((box.rect.width - line.width * fontSize) * share, top + Double(index) * lineStep)
        let glyphs: DisplayNode = .fill(.path(line.outlines, .nonZero), with: .color(color))
        return glyphs.transformed(by: Transform(scale: fontSize, translation: origin))
      })
  }

  /// Moves the first baseline to a whole point, where it is crisp. The shift is fixed, so animations stay smooth.
  package mutating func alignBaseline(inHeight boxHeight: Double) {
    baselineShift = firstBaseline(inHeight: boxHeight).rounded() - firstBaseline(inHeight: boxHeight)
  }

  private var lineStep: Double { metrics.lineHeight * fontSize }

  private func firstBaseline(inHeight boxHeight: Double) -> Double {
    let height: Double = (metrics.ascent + metrics.descent) * fontSize + lineStep * Double(lines.count - 1)
    let share: Double =
      switch verticalAlignment {
      case .top: 0
      case .center: 0.5
      case .bottom: 1
      }
    return (boxHeight - height) * share + metrics.ascent * fontSize
  }
}

extension Layer {
  /// The content of a text layer.
  package var text: TextContent {
    get { content as? TextContent ?? TextContent() }
    set { content = newValue }
  }
}
