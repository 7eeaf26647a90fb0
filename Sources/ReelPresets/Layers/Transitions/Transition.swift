import ReelGraphics
import ReelScene
import ReelSchema

extension Reel {
  /// What drives a ``Morph``, a ``Pager``, a ``Gallery`` or ``Tabs``: moves that are played or dragged, in turn.
  public struct Transition: Configurable {
    /// The moves.
    public var progress: [Move]
    /// Of a move that gives none.
    public var duration: Time
    /// Of a move that gives none.
    public var timing: Timing
    /// Whether a dot shows each drag and tap.
    public var showsFinger: Bool = false
    /// How drags turn into progress.
    public var gesture: Gesture = Gesture()

    /// With UIKit's usual spring for presenting.
    static func springy(_ moves: [Move]) -> Transition {
      Transition(progress: moves, duration: 0.5, timing: .spring(dampingRatio: 1, initialVelocity: 0.5))
    }

    static func eased(_ moves: [Move]) -> Transition {
      Transition(progress: moves, duration: 1, timing: .easeInEaseOut)
    }
  }

  /// How a drag turns into progress, as with `UIPercentDrivenInteractiveTransition`. What is nil is inherited.
  public struct Gesture: Configurable {
    /// Under a finger, progress goes no further than this. It starts as 0.9.
    public var cap: Double?
    /// Released above this, a drag finishes; otherwise it returns. It starts as 0.1.
    public var threshold: Double?
    /// How much faster than the transition's duration the rest of a drag runs. It starts as 1.
    public var completionSpeed: Double?

    /// Creates a gesture.
    public init(cap: Double? = nil, threshold: Double? = nil, completionSpeed: Double? = nil) {
      self.cap = cap
      self.threshold = threshold
      self.completionSpeed = completionSpeed
    }
  }
}

extension Reel.Gesture {
  static let fields: [Field<Self, Script.Gesture>] = [
    Field("cap", \.cap, .fraction, into: \.cap, default: "0.9", "Under a finger, progress goes no further than this."),
    Field(
      "threshold", \.threshold, .fraction, into: \.threshold, default: "0.1",
      "Released above this, a drag finishes; otherwise it returns."),
    Field(
      "completionSpeed", \.completionSpeed, .number(0.01...100), into: \.completionSpeed, default: "1",
      "How much faster than `duration` the rest of a drag runs."),
  ]
}

/// A transition's keys, lowered.
struct TransitionSettings: Sendable {
  typealias Defaults = (duration: String, timing: String)

  /// As the manual shows those of `Reel.Transition.springy` and `eased`.
  static let springy: Defaults = ("0.5", "{spring: {dampingRatio: 1, initialVelocity: 0.5}}")
  static let eased: Defaults = ("1", "easeInEaseOut")

  private(set) var duration: Time = 1
  private(set) var curve: TimingCurve = .eased(.linear)
  private(set) var gesture: Script.Gesture = Script.Gesture()
  private(set) var showsFinger: Bool = false

  /// They are lowered once the scenes, pages or tabs that they name are known.
  private(set) var moves: [Reel.Move] = []

  /// The keys that all transitions share. `moves` has the keys of this one's moves.
  static func fields(moves: FieldTable<Reel.Move, MoveDraft>, defaults: Defaults) -> [Field<Reel.Transition, Self>] {
    let move: ValueType<Reel.Move, Reel.Move> = ValueType(moves.form) {
      try moves.decodeLeniently($0, onto: Reel.Move(), $1)
    }
    let own: [Field<Reel.Transition, Self>] = [
      Field("progress", \.progress, move.list(), into: \.moves, "The steps, played or dragged."),
      Field(
        "duration", \.duration, .duration, into: \.duration, default: defaults.duration, "Of a step that gives none."),
      Field("timing", \.timing, .timing, into: \.curve, default: defaults.timing, "Of a step that gives none."),
      Field(
        "finger", \.showsFinger, .boolean, into: \.showsFinger, default: "false", "Shows a dot for each drag and tap."),
    ]
    return own + Reel.Gesture.fields.map { $0.inside(\.gesture, into: \.gesture) }
  }
}
