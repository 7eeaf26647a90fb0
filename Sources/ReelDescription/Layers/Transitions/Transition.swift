import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension Reel {
  /// What drives a ``Morph``, a ``Pager``, a ``Gallery`` or ``Tabs``: moves that are played or dragged, in turn.
  public struct Transition: Configurable {
    /// The steps, played or dragged.
    public var progress: [Move]
    /// Of a step that gives none.
    public var duration: Time
    /// Of a step that gives none.
    public var timing: Timing
    /// Shows a dot for each drag and tap.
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
    /// Under a finger, progress goes no further than this. By default, 0.9.
    public var cap: Double?
    /// Released above this, a drag finishes; otherwise it returns. By default, 0.1.
    public var threshold: Double?
    /// How much faster than `duration` the rest of a drag runs. By default, 1.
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
    Field("cap", \.cap, .fraction, into: \.cap),
    Field("threshold", \.threshold, .fraction, into: \.threshold),
    Field("completionSpeed", \.completionSpeed, .number(0.01...100), into: \.completionSpeed),
  ]
}

/// A transition's keys, lowered.
struct TransitionSettings: Sendable {

  private(set) var duration: Time = 1
  private(set) var curve: TimingCurve = .eased(.linear)
  private(set) var gesture: Script.Gesture = Script.Gesture()
  private(set) var showsFinger: Bool = false

  /// They are lowered once the scenes, pages or tabs that they name are known.
  private(set) var moves: [Reel.Move] = []

  /// The keys that all transitions share. `moves` has the keys of this one's moves.
  static func fields(moves: FieldTable<Reel.Move, MoveDraft>) -> [Field<Reel.Transition, Self>] {
    let move: ValueType<Reel.Move, Reel.Move> = ValueType(moves.form) {
      try moves.decodeLeniently($0, $1)
    }
    let own: [Field<Reel.Transition, Self>] = [
      Field("progress", \.progress, move.list(), into: \.moves),
      Field("duration", \.duration, .duration, into: \.duration),
      Field("timing", \.timing, .timing, into: \.curve),
      Field("finger", \.showsFinger, .boolean, into: \.showsFinger),
    ]
    return own + Reel.Gesture.fields.map { $0.inside(\.gesture, into: \.gesture) }
  }
}
