import ReelGraphics
import ReelScene
import ReelSchema

/// A step of a transition, as it is written.
struct MoveDraft: Sendable {
  var timing: StepTiming = StepTiming()
  var drag: Double?
  var gesture: Script.Gesture = Script.Gesture()
  var touch: Point?

  /// The keys that say where a step goes are each transition's own; they are read from the step's node.
  static func table(destinations: [Key<MoveDraft>]) -> Keys<MoveDraft> {
    let timing: [Key<StepTiming>] = StepTiming.keys(duration: "the layer's; for a drag, 1", timing: "the layer's")
    return Keys(
      "a transition's step",
      destinations + timing.map { $0.inside(\.timing) } + [
        Key(
          "drag", \.drag, Kind.number(-100...100, units: [.percent]).optional,
          "How far a finger travels in `duration`, as a share of the layer. Negative goes back."),
        Key("cancel", \.gesture.isCancelled, .boolean, default: "false", "Makes a drag return, however far it went."),
        Key(
          "touch", \.touch, Kind.point.optional,
          "Where the finger comes down. With it, a step that is no drag shows a tap."),
      ] + Script.Gesture.keys.map { $0.inside(\.gesture) })
  }
}

extension Script.Gesture {
  static let keys: [Key<Script.Gesture>] = [
    Key("cap", \.cap, .fraction, default: "0.9", "Under a finger, progress goes no further than this."),
    Key(
      "threshold", \.threshold, .fraction, default: "0.1",
      "Released above this, a drag finishes; otherwise it returns."),
    Key(
      "completionSpeed", \.completionSpeed, .number(0.01...100), default: "1",
      "How much faster than `duration` the rest of a drag runs."),
  ]
}
