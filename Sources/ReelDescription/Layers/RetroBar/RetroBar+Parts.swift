import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension Reel.RetroBar {
  /// A band of light that sweeps along the upper half of the fill, and then rests.
  public struct Shimmer: Reel.Configurable {
    /// Of one sweep.
    public var duration: Reel.Time = 1.5
    /// Between two sweeps.
    public var pause: Reel.Time = 3
    /// Of the band and its glow.
    public var color: Reel.Color = .white
    /// At the band's peak.
    public var opacity: Double = 0.7
    /// Of its glow; 0 for none.
    public var radius: Double = 5

    /// Creates the classic shimmer.
    public init() {}
  }

  /// The steady highlight on the upper half of the fill.
  public struct Glare: Reel.Configurable {
    /// Of the highlight.
    public var color: Reel.Color = .white
    /// Of the highlight.
    public var opacity: Double = 0.3

    /// Creates the classic glare.
    public init() {}
  }

  /// The shade that makes the track look sunken.
  public struct InnerShadow: Reel.Configurable {
    /// Of the shade.
    public var color: Reel.Color = .black
    /// Of the shade.
    public var opacity: Double = 0.5
    /// Its blur.
    public var radius: Double = 3
    /// Where it lies.
    public var offset: Reel.Vector = Reel.Vector(x: 0, y: 1)

    /// Creates the classic shade.
    public init() {}
  }

  /// A barber pole that runs along the fill.
  public struct Stripes: Reel.Configurable {
    /// Of a stripe.
    public var color: Reel.Color = "rgba(255, 255, 255, 0.35)"
    /// Of a stripe and of a gap. By default, three quarters of the bar's height.
    public var width: Double?
    /// How long a stripe takes to reach the next one's place.
    public var duration: Reel.Time = 0.75

    /// Creates pale stripes.
    public init() {}
  }
}

private let cycle: ValueType<Reel.Time, Time> = .seconds(0.001...1_000_000)

extension ValueType<Reel.RetroBar.Shimmer?, RetroBar.Shimmer?> {
  static let shimmer: Self = FieldTable<Reel.RetroBar.Shimmer, RetroBar.Shimmer>(
    "a shimmer", blank: Reel.RetroBar.Shimmer(),
    [
      Field("duration", \.duration, cycle, into: \.duration),
      Field("pause", \.pause, .duration, into: \.pause),
      Field("color", \.color, .color, into: \.color),
      Field("opacity", \.opacity, .fraction, into: \.opacity),
      Field("radius", \.radius, .length, into: \.glowRadius),
    ]
  ).switchable(onto: RetroBar.Shimmer())
}

extension ValueType<Reel.RetroBar.Glare?, RetroBar.Glare?> {
  static let glare: Self = FieldTable<Reel.RetroBar.Glare, RetroBar.Glare>(
    "a glare", blank: Reel.RetroBar.Glare(),
    [
      Field("color", \.color, .color, into: \.color),
      Field("opacity", \.opacity, .fraction, into: \.opacity),
    ]
  ).switchable(onto: RetroBar.Glare())
}

extension ValueType<Reel.RetroBar.InnerShadow?, RetroBar.InnerShadow?> {
  static let innerShadow: Self = FieldTable<Reel.RetroBar.InnerShadow, RetroBar.InnerShadow>(
    "an inner shadow", blank: Reel.RetroBar.InnerShadow(),
    [
      Field("color", \.color, .color, into: \.color),
      Field("opacity", \.opacity, .fraction, into: \.opacity),
      Field("radius", \.radius, .length, into: \.radius),
      Field("offset", \.offset, .offset, into: \.offset),
    ]
  ).switchable(onto: RetroBar.InnerShadow())
}

extension ValueType<Reel.RetroBar.Stripes?, RetroBar.Stripes?> {
  static let stripes: Self = FieldTable<Reel.RetroBar.Stripes, RetroBar.Stripes>(
    "the stripes", blank: Reel.RetroBar.Stripes(),
    [
      Field("color", \.color, .color, into: \.color),
      Field("width", \.width, .number(0.1...10_000_000), into: \.width),
      Field("duration", \.duration, cycle, into: \.duration),
    ]
  ).switchable(onto: RetroBar.Stripes())
}
