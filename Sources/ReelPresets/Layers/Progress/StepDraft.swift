import ReelGraphics
import ReelScene
import ReelSchema

/// A progress step as it is written: it may leave its start, its length and its timing to be worked out.
struct StepDraft: Sendable {
  var at: Time?
  var delay: Time = 0
  var duration: Time?
  var curve: TimingCurve?
  var target: Double = 0

  /// The keys of a step, but for where it goes.
  static func timingKeys(duration: String, timing: String) -> [Key<StepDraft>] {
    [
      Key("at", \.at, Kind.time.optional, "When the step begins. By default, when the one before it ends."),
      Key("delay", \.delay, .duration, default: "0", "Added to when it begins."),
      Key("duration", \.duration, Kind.duration.optional, default: duration, "How long it takes; 0 jumps."),
      Key("timing", \.curve, Kind.timing.optional, default: timing, "Its pace."),
    ]
  }

  func step(after previous: ProgressStep?, duration defaultDuration: Time, curve defaultCurve: TimingCurve)
    -> ProgressStep
  {
    let (easing, length): (Easing, Time) = (curve ?? defaultCurve).resolved(for: duration ?? defaultDuration)
    return ProgressStep(begin: (at ?? previous?.end ?? 0) + delay, duration: length, easing: easing, target: target)
  }
}

extension ValueKind where Context == PresetContext, Value == Double {
  /// From 0 to 1, or a percentage. Any other number is clamped, with a warning.
  static let progressValue: Self = Self(.named("share")) { node, context in
    let value: Double = try node.number(in: .coordinates, units: [.percent], expecting: "a share, such as 0.4 or 40%")
    let clamped: Double = value.clamped(to: 0...1)
    guard clamped != value else { return value }
    let hint: String =
      value > 1 && value <= 100 && node.text?.contains("%") == false ? "; did you mean \(value.plain)%?" : ""
    context.log.report(
      node.problem("progress runs from 0 to 1, so this shows as \(clamped.plain)\(hint)", severity: .warning))
    return clamped
  }
}
