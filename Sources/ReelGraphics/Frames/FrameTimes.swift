/// When each frame of some footage begins, in whole ticks.
package struct FrameTimes: Sendable {
  /// The shares of a clock's rate that a mean rate may be, and still count as that. Recorders drop a few frames.
  private static let rateShares: ClosedRange<Double> = 0.95...1.02

  /// How many periods of a clock a frame may be shown late, so that none is lost.
  private static let maxLateness: Double = 2

  /// From 0, and never falling. Not empty.
  package private(set) var starts: [Int]

  /// After the last start.
  package private(set) var end: Int
  package let ticksPerSecond: FrameRate

  /// The rate of a clock that suits these frames.
  package var rate: FrameRate

  /// By how many ticks a start may differ from the file's own.
  package private(set) var maxShift: Int = 0

  package init(starts: [Int], end: Int, ticksPerSecond: FrameRate, rate: FrameRate = FrameRate(frames: 30)) {
    self.starts = starts
    self.end = max(end, starts[starts.count - 1] + 1)
    self.ticksPerSecond = ticksPerSecond
    self.rate = rate
  }

  package init(count: Int, end: Int = 0, rate: FrameRate) {
    self.init(starts: Array(0..<count), end: end, ticksPerSecond: rate, rate: rate)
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
    return fits ? FrameTimes(count: starts.count, end: periods(of: rate), rate: rate) : nil
  }

  /// Each frame moved to a period of its own on a clock, if their mean rate is that clock's. Otherwise jitter would
  /// put two frames in one period, and lose the first. Nil where the frames come in bursts, or at another rate.
  package func aligned(to rate: FrameRate) -> FrameTimes? {
    guard let meanRate, Self.rateShares.contains(meanRate / rate.perSecond) else { return nil }
    var slots: [Int] = [0]
    var lostCount: Int = 0
    for (previous, start) in zip(starts, starts.dropFirst()) {
      let (exact, last): (Double, Int) = (
        Double(start) / ticksPerSecond.perSecond * rate.perSecond, slots[slots.count - 1]
      )
      let hasRoom: Bool = Double(last + 1) - exact <= Self.maxLateness
      lostCount += hasRoom ? 0 : 1
      slots.append(hasRoom && start > previous ? max(last + 1, Int(saturating: exact.rounded())) : last)
    }
    guard Double(lostCount) <= (Self.rateShares.upperBound - 1) * Double(starts.count) else { return nil }
    var moved = FrameTimes(starts: slots, end: periods(of: rate), ticksPerSecond: rate, rate: rate)
    moved.maxShift = Int(Self.maxLateness)
    return moved
  }

  /// The same frames, with the first held for so many ticks more.
  package func delayed(by ticks: Int) -> FrameTimes {
    var later: FrameTimes = self
    (later.starts, later.end) = ([0] + starts.dropFirst().map { $0 + ticks }, end + ticks)
    return later
  }

  private func periods(of rate: FrameRate) -> Int { Int(saturating: (seconds * rate.perSecond).rounded()) }
}
