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

  /// A half that binary cannot hold, such as that of 0.285, must still round up.
  private static let percentTolerance: Double = 1e-9

  /// Rec. 601's weights to one digit, which is enough to choose between black and white.
  private static let lumaWeights: (red: Double, green: Double, blue: Double) = (0.3, 0.6, 0.1)

  // The original has no label, so its look is a matter of taste.
  private static let labelAlphaOnTrack: Double = 0.75
  private static let labelShadow: (opacity: Double, radius: Double, offset: Point) = (0.55, 1, Point(0, 0.5))
  private static let labelMarginsPerThickness: Double = 3

  /// The nearest, but 100 only when the bar is full.
  package static func percent(shownAt value: Double) -> Int {
    value >= 1 ? 100 : Int(saturating: (value * 100 + percentTolerance).rounded()).clamped(to: 0...99)
  }

  func labelOnTrack(size: Size) -> Layer? {
    let luma: Double =
      Self.lumaWeights.red * trackColor.red + Self.lumaWeights.green * trackColor.green + Self.lumaWeights.blue
      * trackColor.blue
    // Through a track that is mostly clear shows the page, which is taken to be light.
    let isLight: Bool = trackColor.alpha < 0.5 || luma > 0.5
    return label.map {
      layer(for: $0, color: $0.color ?? Color(white: isLight ? 0 : 1, alpha: Self.labelAlphaOnTrack), size: size)
    }
  }

  /// A soft shadow keeps it readable under the glare.
  func labelOnFill(size: Size) -> Layer? {
    label.map { label in
      layer(for: label, color: label.colorOnFill, size: size).with {
        $0.shadowOpacity = Self.labelShadow.opacity
        $0.shadowRadius = Self.labelShadow.radius
        $0.shadowOffset = Self.labelShadow.offset
      }
    }
  }

  private func layer(for label: Label, color: Color, size: Size) -> Layer {
    let margin: Double = min(borderWidth + min(size.width, size.height) / Self.labelMarginsPerThickness, size.width / 2)
    return Layer(name: "label", frame: Rect(x: margin, y: 0, width: size.width - 2 * margin, height: size.height))
      .driven(by: progress) { layer, value in
        layer.text = label.texts[min(label.texts.count - 1, Self.percent(shownAt: value))]
        layer.text.color = color
      }
  }
}
