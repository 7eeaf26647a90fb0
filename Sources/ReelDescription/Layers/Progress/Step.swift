import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension Reel {
  /// One move of a bar's value.
  public struct Step: Configurable {
    /// The value at the end of the step.
    public var to: Double
    /// When it begins. By default, when the step before it ends.
    public var at: Time?
    /// Added to when it begins.
    public var delay: Time
    /// How long it takes; 0 jumps.
    public var duration: Time?
    /// Its pace.
    public var timing: Timing?

    /// Creates a step to a value from 0 to 1, which begins `delay` seconds after the step before it ends.
    public init(to value: Double, duration: Double = 1, delay: Double = 0, timing: Timing = .easeInEaseOut) {
      to = value
      self.duration = .seconds(duration)
      self.delay = .seconds(delay)
      self.timing = timing
    }
  }
}

/// When a step runs, lowered. It may leave its start, its length and its pace to be worked out.
struct StepTiming: Sendable {
  private var at: Time?
  private var delay: Time = 0
  private var duration: Time?
  private var curve: TimingCurve?

  /// The keys, for an owner that holds them in these properties.
  static func fields<Owner, Target>(
    _ at: Field<Owner, Self>.Property<Reel.Time?>, _ delay: Field<Owner, Self>.Property<Reel.Time>,
    _ duration: Field<Owner, Self>.Property<Reel.Time?>, _ timing: Field<Owner, Self>.Property<Reel.Timing?>,
    into slot: WritableKeyPath<Target, Self> & Sendable
  ) -> [Field<Owner, Target>] {
    let fields: [Field<Owner, Self>] = [
      Field("at", at, .time, into: \.at),
      Field("delay", delay, .duration, into: \.delay),
      Field("duration", duration, .duration, into: \.duration),
      Field("timing", timing, .timing, into: \.curve),
    ]
    return fields.map { $0.inside(\.self, into: slot) }
  }

  func begin(after previousEnd: Time) -> Time { (at ?? previousEnd) + delay }

  /// `duration` and `curve` serve where the step gives none.
  func step(to target: Double, after previousEnd: Time, duration: Time, curve: TimingCurve) -> ProgressStep {
    let (easing, length): (Easing, Time) = (self.curve ?? curve).resolved(for: self.duration ?? duration)
    return ProgressStep(begin: begin(after: previousEnd), duration: length, easing: easing, target: target)
  }
}

private struct StepDraft {
  var target: Double = 0
  var timing: StepTiming = StepTiming()

  static let fields: FieldTable<Reel.Step, Self> = FieldTable(
    "a progress step", blank: Reel.Step(to: 0),
    [Field("to", \.to, .progressValue, into: \.target, isRequired: true)]
      + StepTiming.fields(\.at, \.delay, \.duration, \.timing, into: \.timing))
}

extension ValueType<[Reel.Step], [ProgressStep]> {
  /// Each placed in time after the one before.
  static let steps: Self = StepDraft.fields.type(onto: StepDraft()).list().map { drafts in
    drafts.reduce(into: []) { steps, draft in
      steps.append(
        draft.timing.step(to: draft.target, after: steps.last?.end ?? 0, duration: 1, curve: .eased(.easeInEaseOut)))
    }
  }
}

extension ValueType<Double, Double> {
  /// From 0 to 1, or a percentage. Any other number is clamped, with a warning.
  static let progressValue: Self = number(
    .coordinates, units: [.percent], form: .named("share"), expecting: "a share, such as 0.4 or 40%"
  ).then { value, context in
    let clamped: Double = value.clamped(to: 0...1)
    guard clamped != value else { return value }
    let lacksSign: Bool = value > 2 && value <= 100
    let hint: String = lacksSign ? "; did you mean \(value.plain)%?" : ""
    context.report(.warning, "progress runs from 0 to 1, so this shows as \(clamped.plain)\(hint)")
    return clamped
  }
}
