import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension Reel {
  /// A finger's dot, in its layer's coordinates.
  public struct Touch: Configurable {
    /// When the finger has come down.
    public var at: Time
    /// Where it taps.
    public var tap: Point?
    /// The two ends of a swipe.
    public var swipe: [Point]?
    /// How long it stays down. By default an instant, or 0.4 s for a swipe.
    public var duration: Time?

    /// A tap.
    public static func tap(_ point: Point, at time: Time) -> Touch { Touch(at: time, tap: point) }

    /// A swipe.
    public static func swipe(from start: Point, to end: Point, at time: Time, duration: Time? = nil) -> Touch {
      Touch(at: time, swipe: [start, end], duration: duration)
    }
  }
}

private struct TouchDraft {

  var begin: Time = 0
  var points: [Point] = []
  var duration: Time?

  static let fields: FieldTable<Reel.Touch, Self> = FieldTable(
    "a touch", blank: Reel.Touch(at: 0),
    [
      Field("at", \.at, .time, into: \.begin, isRequired: true),
      Field("tap", \.tap, .point) { $0.points = [$1] },
      Field("swipe", \.swipe, ValueType.point.list(count: 2...2), into: \.points),
      Field("duration", \.duration, .duration, into: \.duration),
    ])
}

extension ValueType<Reel.Touch, Touch> {
  static let touch: Self = Self(TouchDraft.fields.form) { node, context in
    try TouchDraft.fields.decode(node, context)
  } lower: { written, context in
    let draft: TouchDraft = try TouchDraft.fields.lower(written, onto: TouchDraft(), context)
    guard !draft.points.isEmpty else {
      throw context.problem("a touch needs 'tap' or 'swipe'")
    }
    if written.tap != nil { try context.place.refuse(["swipe": written.swipe != nil], beside: "tap") }
    return Touch(through: draft.points, begin: draft.begin, duration: draft.duration)
  }
}
