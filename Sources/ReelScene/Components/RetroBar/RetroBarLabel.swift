import ReelGraphics

extension RetroBar {
  /// Text over the bar, in one colour on the track and in another on the fill.
  package struct Label: Sendable {
    /// The text for each whole percent; or one that never changes.
    package var texts: [TextContent]

    /// Nil picks black or white, whichever shows better on the track.
    package var color: Color?
    package var colorOnFill: Color

    package init(texts: [TextContent], color: Color?, colorOnFill: Color) {
      self.texts = texts
      self.color = color
      self.colorOnFill = colorOnFill
    }
  }

  /// The nearest, but 100 only when the bar is full.
  package static func percent(shownAt value: Double) -> Int {
    value >= 1 ? 100 : Int(saturating: (value * 100 + 1e-9).rounded()).clamped(to: 0...99)
  }

  func labelOnTrack(size: Size) -> Layer? {
    let isLight: Bool =
      trackColor.alpha < 0.5 || 0.3 * trackColor.red + 0.6 * trackColor.green + 0.1 * trackColor.blue > 0.5
    return label.map { layer(for: $0, color: $0.color ?? Color(white: isLight ? 0 : 1, alpha: 0.75), size: size) }
  }

  /// A soft shadow keeps it readable under the glare.
  func labelOnFill(size: Size) -> Layer? {
    label.map { label in
      layer(for: label, color: label.colorOnFill, size: size).with {
        $0.shadowOpacity = 0.55
        $0.shadowRadius = 1
        $0.shadowOffset = Point(0, 0.5)
      }
    }
  }

  private func layer(for label: Label, color: Color, size: Size) -> Layer {
    let margin: Double = min(borderWidth + min(size.width, size.height) / 3, size.width / 2)
    return Layer(name: "label", frame: Rect(x: margin, y: 0, width: size.width - 2 * margin, height: size.height))
      .driven(by: progress) { layer, value in
        layer.text = label.texts[min(label.texts.count - 1, Self.percent(shownAt: value))]
        layer.text.color = color
      }
  }
}
