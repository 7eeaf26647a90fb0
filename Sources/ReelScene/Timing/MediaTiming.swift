/// What an animation shows before it begins and after it ends.
package enum FillMode: String, CaseIterable, Sendable {
  case forwards
  case backwards
  case both
  case removed
}

/// When an animation runs, as `CAMediaTiming` has it.
package struct MediaTiming: Hashable, Sendable {
  package enum Repeats: Hashable, Sendable {
    case count(Rational)
    case duration(Time)
    case forever
  }

  package var begin: Time
  package var duration: Time
  package var speed: Rational = 1
  package var timeOffset: Time = 0
  package var repeats: Repeats
  package var autoreverses: Bool = false
  package var fillMode: FillMode = .forwards

  package init(begin: Time = 0, duration: Time, repeats: Repeats = .count(1)) {
    self.begin = begin
    self.duration = duration
    self.repeats = repeats
  }

  /// The parent's time at which it stops; nil if it never does.
  package var end: Time? { speed > 0 ? activeDuration.map { begin + $0 / speed } : nil }

  /// The seconds in which it may have an effect, with a margin for their rounding.
  var span: ClosedRange<Double> {
    let margin: Double = 1e-6
    let first: Double = fillMode == .backwards || fillMode == .both ? -.infinity : begin.value - margin
    let last: Double = fillMode == .forwards || fillMode == .both ? .infinity : (end?.value ?? .infinity) + margin
    return first...max(first, last)
  }

  package var activity: Activity {
    guard speed > 0 else { return Activity(endingAt: begin) }
    return end.map(Activity.init(endingAt:)) ?? Activity(loopingFrom: begin, period: cycle / speed)
  }

  /// The time within one pass, from 0 to `duration`; nil while the animation has no effect.
  package func passTime(at parentTime: Time) -> Time? {
    guard parentTime >= begin || fillMode == .backwards || fillMode == .both else { return nil }
    var elapsed: Time = max(0, parentTime - begin) * speed
    var hasEnded: Bool = false
    if let activeDuration, elapsed >= activeDuration, parentTime >= begin {
      guard fillMode == .forwards || fillMode == .both else { return nil }
      elapsed = activeDuration
      hasEnded = true
    }
    var time: Time = (elapsed + timeOffset).wrapped(into: cycle)
    if hasEnded, time == 0, elapsed > 0 { time = cycle }
    return time > duration ? cycle - time : time
  }

  /// The share of one pass that is done; nil while the animation has no effect.
  package func fraction(at parentTime: Time) -> Double? {
    guard let time = passTime(at: parentTime) else { return nil }
    guard duration > 0 else { return parentTime < begin || autoreverses ? 0 : 1 }
    return (time / duration).value
  }

  private var cycle: Time { autoreverses ? duration * 2 : duration }

  private var activeDuration: Time? {
    switch repeats {
    case .count(let count): cycle * count
    case .duration(let time): time
    case .forever: duration > 0 ? nil : 0
    }
  }
}

/// How a layer's time runs against its parent's.
package struct LayerTiming: Hashable, Sendable {
  package var begin: Time = 0
  package var speed: Rational = 1
  package var timeOffset: Time = 0

  /// Whether its time stands still until it begins.
  var waitsAtStart: Bool = false

  package init(begin: Time = 0) {
    self.begin = begin
  }

  func localTime(at parentTime: Time) -> Time {
    (waitsAtStart && parentTime < begin ? 0 : parentTime - begin) * speed + timeOffset
  }

  package func parentTime(of localTime: Time) -> Time { (localTime - timeOffset) / speed + begin }
}
