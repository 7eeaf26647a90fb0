import ReelScene
import ReelSchema

/// The keys that all transitions share.
struct TransitionSettings: Sendable {
  private(set) var duration: Time
  private(set) var curve: TimingCurve = .eased(.linear)
  private(set) var gesture: Script.Gesture = Script.Gesture()
  private(set) var showsFinger: Bool = false
  /// They are read once the scenes, pages or tabs that they name are known.
  private(set) var steps: [Node] = []
  let stepTable: Keys<MoveDraft>
  /// The default, as it is written.
  private let timing: String

  /// With UIKit's usual spring for presenting. `destinations` are the keys that say where a step goes.
  static func springy(destinations: [Key<MoveDraft>]) -> TransitionSettings {
    TransitionSettings(
      duration: Time(1, over: 2), stepTable: MoveDraft.table(destinations: destinations),
      timing: "{spring: {dampingRatio: 1, initialVelocity: 0.5}}")
  }

  static func eased(destinations: [Key<MoveDraft>]) -> TransitionSettings {
    TransitionSettings(duration: 1, stepTable: MoveDraft.table(destinations: destinations), timing: "easeInEaseOut")
  }

  var keys: [Key<TransitionSettings>] {
    [
      Key("progress", \.steps, Kind.unread(stepTable.form).list(), "The steps, played or dragged."),
      Key("duration", \.duration, .duration, default: duration.value.plain, "Of a step that gives none."),
      Key("timing", \.curve, .timing, default: timing, "Of a step that gives none.").readingDefault,
      Key("finger", \.showsFinger, .boolean, default: "false", "Shows a dot for each drag and tap."),
    ] + Script.Gesture.keys.map { $0.inside(\.gesture) }
  }
}
