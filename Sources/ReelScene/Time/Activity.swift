/// When the animations of a scene run; the source of its default start and duration.
package struct Activity: Sendable {
  /// A common period longer than this is given up for the longest single one, so that loops of 0.97 s and 1.01 s
  /// do not make an export of 98 s.
  static let longestCommonPeriod: Time = 30

  /// When the last finite animation ends.
  private var end: Time?

  /// When the last endless animation begins.
  private var lastLoopStart: Time = 0
  private var periods: Set<Time> = []

  package static let still: Activity = Activity()

  private init() {}

  package init(endingAt end: Time) {
    self.end = end
  }

  package init(loopingFrom start: Time, period: Time) {
    lastLoopStart = start
    periods = [period]
  }

  package var isStill: Bool { end == nil && periods.isEmpty }

  /// Where everything loops, the time by which all has begun, so that a staggered loop has no seam.
  package var naturalStart: Time { end == nil ? max(0, lastLoopStart) : 0 }

  /// When all is over; nil if something repeats for ever, or nothing moves.
  var finalEnd: Time? { periods.isEmpty ? end : nil }

  /// Nil unless all that moves repeats for ever.
  var loopPeriod: Time? { end == nil && !periods.isEmpty ? naturalDuration(from: 0) : nil }

  /// Whether the loops come round together soon enough to be exported whole.
  package var hasCommonPeriod: Bool { periods.count < 2 || commonPeriod != nil }

  /// Until the last finite animation ends, rounded up to whole periods of the endless ones.
  package func naturalDuration(from start: Time) -> Time {
    let finite: Time = max(0, (end ?? start) - start)
    guard let period = commonPeriod ?? periods.max() else { return finite }
    return period * Time(max(1, (finite / period).roundedUp))
  }

  package func union(_ other: Activity) -> Activity {
    var both: Activity = self
    both.end = [end, other.end].compactMap { $0 }.max()
    both.lastLoopStart = max(lastLoopStart, other.lastLoopStart)
    both.periods.formUnion(other.periods)
    return both
  }

  /// The same, as the parent of a layer with this timing sees it.
  func inParentTime(of timing: LayerTiming) -> Activity {
    guard timing != LayerTiming(), !isStill else { return self }
    guard timing.speed > 0 else { return .still }
    var outer: Activity = self
    outer.end = end.map(timing.parentTime)
    outer.lastLoopStart = periods.isEmpty ? 0 : timing.parentTime(of: lastLoopStart)
    outer.periods = Set(periods.map { $0 / timing.speed })
    return outer
  }

  private var commonPeriod: Time? {
    var common: Time?
    for period in periods.sorted() {
      let multiple: Time = common?.leastCommonMultiple(with: period) ?? period
      guard multiple <= Self.longestCommonPeriod || multiple == period else { return nil }
      common = multiple
    }
    return common
  }
}
