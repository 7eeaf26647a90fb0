import ReelGraphics

/// What an emitter's animations make of it over time, worked out once.
final class EmitterHistory: Sendable {
  /// The particles of one cell.
  struct Stream: Sendable {
    let content: LayerSampler
    fileprivate let schedule: BirthSchedule
    fileprivate let burst: Int
    fileprivate let longestLife: Double
    fileprivate let loop: Double?

    /// From the oldest, with some that have died. A burst's have identities below 0.
    func births(aliveAt time: Double) -> [(identity: Int, time: Double)] {
      var burstTimes: [Double] = time < longestLife ? [0] : []
      if let loop, burst > 0 {
        let turns: Range<Int> =
          Int(saturating: ((time - longestLife) / loop).rounded(.down))..<Int(saturating: (time / loop).rounded(.down))
          + 1
        burstTimes = turns.map { Double($0) * loop }
      }
      let steady: [(identity: Int, time: Double)] = schedule.numbers(bornIn: time - longestLife...time).compactMap {
        number in
        schedule.birth(of: number).map { birth in
          (schedule.countPerLoop.map { (number % $0 + $0) % $0 } ?? number, birth)
        }
      }
      return burstTimes.flatMap { birth in (0..<burst).map { (-1 - $0, birth) } } + steady
    }
  }

  /// An animated rate is integrated in steps of this many to a second, or of more time where that would be too many.
  private static let stepsPerSecond: Double = 240
  private static let maxSteps: Double = 20_000

  let streams: [Stream]
  let activity: Activity
  let maxAlive: Double
  private let state: @Sendable (Double) -> Emitter

  /// With `loop`, the particles at that time are those at 0.
  fileprivate init(of layer: Layer, loop: Time?) {
    let resting: Emitter = layer.emitter
    let animations: [Animation] = layer.animations.filter { $0.properties.contains { $0.traits.contains(.emits) } }
    let animated: Layer = layer.with { ($0.animations, $0.sublayers) = (animations, []) }
    let timeline = Timeline(of: animated)
    let state: @Sendable (Double) -> Emitter = { seconds in
      guard !animations.isEmpty else { return resting }
      var now: Layer = animated
      let time = Time(approximating: seconds)
      timeline.apply(to: &now, at: loop.map(time.wrapped) ?? time)
      return now.emitter
    }
    // After the opening, all that still changes does so in cycles.
    let timings: [MediaTiming] = animations.map(\.timing)
    let opening: Time = loop == nil ? timings.reduce(0) { max($0, $1.end ?? $1.begin) } : 0
    let cycle: Time =
      loop ?? timings.filter { $0.end == nil }.reduce(Activity.still) { $0.union($1.activity) }.loopPeriod ?? 1
    func samples(from start: Time, length: Time) -> [Emitter] {
      let count = Int(min((length.value * Self.stepsPerSecond).rounded(.up), animations.isEmpty ? 1 : Self.maxSteps))
      return (0..<count).map { state(start.value + length.value * (Double($0) + 0.5) / Double(count)) }
    }
    let (early, late): ([Emitter], [Emitter]) = (
      samples(from: 0, length: opening), samples(from: opening, length: cycle)
    )

    var alive: Double = 0
    streams = resting.cells.enumerated().map { index, cell in
      func rates(_ states: [Emitter]) -> [Double] { states.map { max(0, $0.birthRate) * $0.cells[index].birthRate } }
      let life: Double = (early + late + [state(0)]).reduce(0) { max($0, $1.cells[index].longestLife) }
      let schedule = BirthSchedule(
        opening: (opening.value, rates(early)), cycle: (cycle.value, rates(late)), closesLoop: loop != nil)
      let busiest: Double = Self.busiestCount(of: schedule, within: life, until: (opening + cycle).value)
      let bursts: Double = Double(cell.burst) * (loop.map { (life / $0.value).rounded(.up) } ?? 1)
      alive += (busiest + bursts) * (Double(cell.content.treeCount) + cell.content.particleCount)
      return Stream(
        content: LayerSampler(cell.content), schedule: schedule, burst: cell.burst, longestLife: life, loop: loop?.value
      )
    }
    maxAlive = alive
    self.state = state
    let longestLife = Time(approximating: streams.reduce(0) { max($0, $1.longestLife) })
    activity = loop.map { Activity(loopingFrom: 0, period: $0) } ?? Activity(endingAt: opening + longestLife)
  }

  func emitter(at time: Double) -> Emitter { state(time) }

  /// The most that are born in any stretch of that length, as far as even probes can tell.
  private static func busiestCount(of schedule: BirthSchedule, within life: Double, until end: Double) -> Double {
    let probes = Int((4 * end / max(life, 1 / stepsPerSecond)).clamped(to: 1...maxSteps))
    let counts: [Int] = (0...probes).map { probe in
      let start: Double = end * Double(probe) / Double(probes)
      return schedule.numbers(bornIn: start...start + life).count
    }
    // Those ranges have one to spare at each end.
    return Double(max(0, (counts.max() ?? 0) - 2))
  }
}

extension Layer {
  /// Works out when its emitter's particles are born. Its animations must be known by then.
  package mutating func startEmitter(closingLoopAt loop: Time?) {
    emitter.history = EmitterHistory(of: self, loop: loop)
  }
}
