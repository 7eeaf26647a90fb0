import ReelGraphics
import ReelScene
import ReelSchema

/// An animation's keys, before they are checked against one another.
struct AnimationDraft: Sendable {
  var key: AnimatableKey?
  var isAdditive: Bool = false
  var from: AnimatedValue?
  var to: AnimatedValue?
  var by: AnimatedValue?
  var values: [AnimatedValue]?
  var path: Path?
  var turnsAlongPath: Double?
  var keyTimes: [Double] = []
  var timings: [TimingCurve] = []
  var mode: CalculationMode = .linear
  var children: [Animation]?
  var duration: Time?
  var curve: TimingCurve = .eased(.linear)
  var timing: MediaTiming = MediaTiming(duration: 0)

  static let table: Keys<AnimationDraft> = Keys(
    "an animation",
    [
      Key(
        "keyPath", \.key, Kind(.named("keyPath")) { try $1.animatableKeys.value(named: $0, noun: "key path") },
        "The property that changes."),
      Key(
        "additive", \.isAdditive, .boolean, default: "false",
        "Adds the values to what the property would otherwise show."),
      Key("from", \.from, Kind.animated().optional, "The first value. By default, the one shown at `at`."),
      Key("to", \.to, Kind.animated().optional, "The last value."),
      Key(
        "by", \.by, Kind.animated(isDifference: true).optional, "The difference between the last value and the first."),
      Key(
        "values", \.values, Kind.animated().list(count: 1...Int.max).optional,
        "Keyframes, in place of `from` and `to`."),
      Key(
        "path", \.path, Kind.path.inParent.optional,
        "For `position`: a path in the parent to move along, in place of `values`."),
      Key(
        "rotationMode", \.turnsAlongPath, .word("rotation mode", [("auto", 0), ("autoReverse", 180)]),
        "Turns the layer to face along its `path`, or against it."),
      Key(
        "keyTimes", \.keyTimes, Kind.fraction.list(),
        "When each keyframe is reached, from 0 to 1. By default, at even steps."),
      Key("timings", \.timings, Kind.timing.list(), "A timing for each stretch between two keyframes."),
      Key("calculationMode", \.mode, .choice("calculation mode"), default: "linear", "How keyframes are joined."),
      Key("at", \.timing.begin, .time, default: "0", "When it begins."),
      Key(
        "duration", \.duration, Kind.duration.optional, default: "0.25",
        "The length of one pass. In a group, by default the group's."),
      Key("timing", \.curve, .timing, default: "linear", "The pace within a pass."),
      Key(
        "repeatCount", \.timing.repeats,
        .repeatCount, default: "1",
        "How many cycles it runs; may be fractional."),
      Key(
        "repeatDuration", \.timing.repeats, Kind.duration.map(MediaTiming.Repeats.duration).orForever(.forever),
        "How long it repeats, in place of `repeatCount`."),
      Key(
        "autoreverses", \.timing.autoreverses, .boolean, default: "false",
        "Runs each pass forwards and then backwards."),
      Key("speed", \.timing.speed, .ratio(0...1000), default: "1", "How fast its time runs."),
      Key("timeOffset", \.timing.timeOffset, .time, default: "0", "How far into its cycle it begins."),
      Key(
        "fillMode", \.timing.fillMode, .choice("fill mode"), default: "forwards",
        "Whether it shows before it begins and after it ends."),
      Key(
        "group", \.children, Kind.animation.list().optional,
        "Animations that run together in this one's time, in place of `keyPath`."),
    ])
}
