/// When each frame of some footage begins, in whole ticks.
package struct FrameTimes: Sendable {
  /// From 0, and never falling. Not empty.
  package let starts: [Int]

  /// After the last start.
  package let end: Int
  package let ticksPerSecond: FrameRate

  /// Whether each frame but the last lasts one tick, so that `ticksPerSecond` is their rate.
  package let isSteady: Bool

  package init(starts: [Int], end: Int, ticksPerSecond: FrameRate) {
    self.starts = starts
    self.end = end
    self.ticksPerSecond = ticksPerSecond
    isSteady = false
  }

  package init(count: Int, end: Int? = nil, rate: FrameRate) {
    starts = Array(0..<count)
    self.end = max(count, end ?? count)
    ticksPerSecond = rate
    isSteady = true
  }

  package var seconds: Double { Double(end) / ticksPerSecond.perSecond }

  /// The frames in a second, on average; nil for a single one.
  package var meanRate: Double? {
    starts.last.flatMap { $0 > 0 ? Double(starts.count - 1) / Double($0) * ticksPerSecond.perSecond : nil }
  }

  /// The exact times of a steady rate, if these miss them by no more than `tolerance` seconds.
  ///
  /// Files round their times, and a frame that begins a moment late would be skipped by a clock of the same rate.
  package func steadied(at rate: FrameRate, tolerance: Double) -> FrameTimes? {
    let allowed: Double = min(tolerance, 1 / (3 * rate.perSecond))
    let fits: Bool = starts.indices.allSatisfy {
      abs(Double(starts[$0]) / ticksPerSecond.perSecond - Double($0) / rate.perSecond) <= allowed
    }
    return fits
      ? FrameTimes(count: starts.count, end: Int(saturating: (seconds * rate.perSecond).rounded()), rate: rate) : nil
  }
}
