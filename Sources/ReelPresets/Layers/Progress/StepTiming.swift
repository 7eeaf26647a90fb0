import ReelScene
import ReelSchema

/// When a step runs, as it is written: it may leave its start, its length and its pace to be worked out.
struct StepTiming: Sendable {
  var at: Time?
  var delay: Time = 0
  var duration: Time?
  var curve: TimingCurve?

  /// The arguments are the defaults, as the manual shows them.
  static func keys(duration: String, timing: String) -> [Key<StepTiming>] {
    [
      Key("at", \.at, Kind.time.optional, "When the step begins. By default, when the one before it ends."),
      Key("delay", \.delay, .duration, default: "0", "Added to when it begins."),
      Key("duration", \.duration, Kind.duration.optional, default: duration, "How long it takes; 0 jumps."),
      Key("timing", \.curve, Kind.timing.optional, default: timing, "Its pace."),
    ]
  }

  func begin(after previousEnd: Time) -> Time { (at ?? previousEnd) + delay }

  /// `duration` and `curve` serve where the step gives none.
  func step(to target: Double, after previousEnd: Time, duration: Time, curve: TimingCurve) -> ProgressStep {
    let (easing, length): (Easing, Time) = (self.curve ?? curve).resolved(for: self.duration ?? duration)
    return ProgressStep(begin: begin(after: previousEnd), duration: length, easing: easing, target: target)
  }
}
