import ReelKeys
import ReelScene
import ReelSchema

extension Reel {
  /// When and how a layer appears or disappears, in its parent's time. A bare time has no effect.
  public struct Cue: Configurable, ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
    /// Each but `none` also fades. A slide is named by the way that the layer moves.
    public enum Effect: String, CaseIterable, Sendable {
      case none, fade, scale, blur, slideUp, slideDown, slideLeft, slideRight
    }

    /// When the effect begins, in the parent's time.
    public var at: Time
    /// Each but `none` also fades.
    public var effect: Effect
    /// How long it takes.
    public var duration: Time
    /// Its pace.
    public var timing: Timing

    /// Creates a cue with an effect.
    public init(at: Time = 0, effect: Effect = .fade, duration: Time = 0.4, timing: Timing = .default) {
      self.at = at
      self.effect = effect
      self.duration = duration
      self.timing = timing
    }

    /// Creates a cue with no effect, at this many seconds.
    public init(floatLiteral seconds: Double) { self.init(at: .seconds(seconds), effect: .none, duration: 0) }

    /// Creates a cue with no effect, at this many seconds.
    public init(integerLiteral seconds: Int) { self.init(floatLiteral: Double(seconds)) }
  }
}

extension ValueType<Reel.Cue, Presence.Change> {
  private static let effect: ValueType<Reel.Cue.Effect, Presence.Effect> = .choice("effect")

  private static let fields: FieldTable<Reel.Cue, Presence.Change> = FieldTable(
    "an entrance or an exit", blank: Reel.Cue(),
    [
      Field("at", \.at, .time, into: \.begin),
      Field("effect", \.effect, effect, into: \.effect),
      Field("duration", \.duration, .duration) {
        $0.duration = $0.effect == .none ? 0 : $1
      },
      Field("timing", \.timing, .timing) { change, curve in
        if change.effect != .none { (change.easing, change.duration) = curve.resolved(for: change.duration) }
      },
    ])

  /// A time, an effect's name, or a map.
  static let cue: Self = Self(.oneOf([.named("time"), effect.form, fields.form])) { node, context in
    guard let text = node.text else { return try fields.decode(node, context) }
    guard text.first?.isLetter != true else { return Reel.Cue(effect: try effect.decode(node, context)) }
    return Reel.Cue(at: try ValueType<Reel.Time, Time>.time.decode(node, context), effect: .none, duration: 0)
  } lower: {
    try fields.lower($0, onto: Presence.Change(at: 0), $1)
  }
}
