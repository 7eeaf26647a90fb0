import ReelGraphics

/// The glossy progress bar, after Max Kalik's RetroProgressBar for iOS. It lowers to plain layers.
///
/// The defaults are the original's.
package struct RetroBar: Sendable {
  /// A band of light that sweeps along the upper half of the fill, and then rests.
  package struct Shimmer: Sendable {
    package var duration: Time = Time(3, over: 2)
    package var pause: Time = 3
    package var color: Color = .white
    package var opacity: Double = 0.7
    package var glowRadius: Double = 5

    package init() {}
  }

  /// The steady highlight on the upper half of the fill.
  package struct Glare: Sendable {
    package var color: Color = .white
    package var opacity: Double = 0.3

    package init() {}
  }

  /// The shade that makes the track look sunken.
  package struct InnerShadow: Sendable {
    package var color: Color = .black
    package var opacity: Double = 0.5
    package var radius: Double = 3
    package var offset: Point = Point(0, 1)

    package init() {}
  }

  /// The way in which the fill grows.
  package enum Direction: String, CaseIterable, Sendable {
    case leftToRight
    case rightToLeft
    case upwards
  }

  /// The original's inner shadow is cast by a ring this wide, in points.
  private static let shadowRingWidth: Double = 5
  private static let systemBlue: Color = Color(hex: 0x007AFF)
  private static let gray: Color = Color(hex: 0x808080)

  package var progress: Progress = Progress()

  /// Colours with the values at which they show, in rising order. Not empty.
  package var progressColors: [(value: Double, color: Color)] = [(0, RetroBar.systemBlue)]
  package var trackColor: Color = .white
  package var cornerRadius: Double = 0
  package var borderWidth: Double = 1
  package var borderColors: [Color] = [RetroBar.gray, .white]

  /// Animations of `borderColor`, which move each of the border's colours.
  package var borderAnimations: [Animation] = []
  package var shimmer: Shimmer? = Shimmer()
  package var glare: Glare? = Glare()
  package var innerShadow: InnerShadow? = InnerShadow()
  package var stripes: Stripes?
  package var label: Label?

  /// Drawn in place of the three shades.
  package var fill: Layer?
  package var isIndeterminate: Bool = false
  package var direction: Direction = .leftToRight

  package init() {}

  /// The track, which holds and clips everything else.
  package func layer(size: Size) -> Layer {
    let length: Size = lengthwise(size)
    let parts: [Layer?] = [
      directed([innerShadow.map { innerShadowLayer($0, size: length) }, border(size: length)], in: size),
      labelOnTrack(size: size),
      RetroBarFill(bar: self, frameSize: size).layer,
    ]
    return Layer(name: "track", frame: Rect(size: size), parts: parts).with {
      $0.backgroundColor = trackColor
      $0.cornerRadius = cornerRadius
      $0.masksToBounds = true
    }
  }

  /// The bar's length and thickness.
  func lengthwise(_ size: Size) -> Size { direction == .upwards ? Size(size.height, size.width) : size }

  /// Parts that were laid out from left to right, turned to the bar's direction.
  func directed(_ parts: [Layer?], in size: Size) -> Layer {
    Layer(frame: Rect(size: lengthwise(size)), parts: parts).with {
      $0.position = Rect(size: size).center
      $0.transform.scale.x = direction == .rightToLeft ? -1 : 1
      $0.transform.rotation = direction == .upwards ? -90 : 0
    }
  }

  /// The shadow of a ring around the track, without the ring.
  private func innerShadowLayer(_ shadow: InnerShadow, size: Size) -> Layer {
    let bounds = Rect(size: size)
    var ring: Path = RoundedRect(bounds.grown(by: Self.shadowRingWidth), radius: cornerRadius).path
    ring.append(RoundedRect(bounds, radius: cornerRadius).path.reversed)
    return Layer(name: "innerShadow", frame: bounds).with {
      $0.shadowPath = ring
      $0.shadowColor = shadow.color
      $0.shadowOpacity = shadow.opacity
      $0.shadowRadius = shadow.radius
      $0.shadowOffset = shadow.offset
    }
  }

  /// A stroke centred on the outline, of which the track's clip leaves the inner half.
  private func border(size: Size) -> Layer? {
    guard borderWidth > 0 else { return nil }
    let outline = RoundedRect(Rect(size: size), radius: cornerRadius)
    let margin: Double = borderWidth / 2 + Layer.bleed
    let stroke: Layer = Layer(name: "borderStroke", frame: outline.rect.grown(by: margin)).with {
      $0.borderWidth = borderWidth + Layer.bleed
      $0.cornerRadius = outline.radius + margin
    }
    return Layer(name: "border", frame: outline.rect, sublayers: [borderPaint(size: size)]).with { $0.mask = stroke }
  }

  private func borderPaint(size: Size) -> Layer {
    let paint: Layer = Self.verticalGradient(borderColors, over: size)
    guard !borderAnimations.isEmpty else { return paint }
    let stops: [(layer: Layer, timeline: Timeline)] = borderColors.map { color in
      let layer: Layer = Layer(frame: Rect(size: size)).with {
        $0.borderColor = color
        $0.animations = borderAnimations
      }
      return (layer, Timeline(of: layer))
    }
    return paint.driven(by: [], followingTime: true) { paint, _, time in
      paint.gradient.colors = stops.map { $0.layer.advanced(by: $0.timeline, to: time).layer.borderColor }
    }
  }

  /// A gradient from the top of the bar to its bottom, which goes on past the edges to leave their softening to a mask.
  static func verticalGradient(_ colors: [Color], over size: Size) -> Layer {
    let frame: Rect = Rect(size: size).grown(by: Layer.bleed)
    var gradient = Gradient(colors: colors)
    gradient.startPoint.y = Layer.bleed / frame.height
    gradient.endPoint.y = 1 - Layer.bleed / frame.height
    return Layer(frame: frame, content: gradient)
  }
}
