import ReelEncoders
import ReelGraphics
import ReelScene
import ReelSchema
import ReelSystem

/// Finds the best picture that fits a number of bytes: by lowering the quality, and only then the frame rate.
struct BudgetSearch {
  /// One whole export, to a scratch file.
  struct Trial {
    let file: ScratchFile
    let frameCount: Int
    var notes: [String]
  }

  /// Exports one plan at each of some qualities, at once.
  typealias Exporter = (OutputPlan, _ qualities: [Int?]) async throws -> [Trial]

  /// After so many, it tries only what it needs to find anything that fits.
  private static let maxTrials: Int = 8
  private static let lowerRates: [Int] = [10, 12, 15, 20, 25, 30, 40, 50]

  /// A file with this share of the budget is within a few levels of the best, which nobody could tell from it.
  private static let ampleShare: Double = 0.95

  /// The shares of the budget that the trials of one round aim at.
  private static let aims: [Double] = [0.995, 0.95]

  private let budget: Int
  private let plan: OutputPlan
  private let export: Exporter
  private var trialsLeft: Int = maxTrials
  private var smallest: Int = .max

  init(budget: Int, plan: OutputPlan, export: @escaping Exporter) {
    self.budget = budget
    self.plan = plan
    self.export = export
  }

  /// The format decides it, and never the number of workers, on which the result must not depend.
  private var trialsPerRound: Int { plan.format.frameWriter?.isMostlySerial == true ? Self.aims.count : 1 }

  /// `asked` is the quality of the plain export, which is the result if it fits.
  mutating func run(asked: Int?, mayLowerRate: Bool) async throws -> Trial {
    let top: Int = asked ?? (plan.format.frameWriter?.standardQuality ?? .lossless).rank
    let half: [Int] = trialsPerRound > 1 && top > 1 ? [top / 2] : []
    let first: [Trial] = try await attempt(plan, qualities: [asked] + half)
    if fits(first[0]) { return first[0] }

    var chosen: OutputPlan = plan
    var trials: [Int: Trial] = Dictionary(uniqueKeysWithValues: zip([top] + half, first))
    try await refine(&trials, of: plan)
    if !trials.values.contains(where: fits), mayLowerRate, let (slower, trial) = try await fastestThatFits() {
      (chosen, trials) = (slower, [top: first[0], 1: trial])
      try await refine(&trials, of: slower)
    }
    guard let quality = trials.filter({ fits($1) }).keys.max(), var best = trials[quality] else {
      let cause: String = "it does not fit in \(budget) bytes; the smallest size reached is \(smallest) bytes"
      throw OperationError("\(cause). Lower \(option: "scale") or \(option: "duration")")
    }
    let rate: String =
      chosen.clock.rate == plan.clock.rate ? "" : " at \(chosen.clock.rate.perSecond.plain) fps"
    best.notes.append("to fit \(budget) bytes, it has quality \(quality)\(rate)")
    return best
  }

  /// Adds trials, by their qualities, until one nearly fills the budget or no better one can.
  private mutating func refine(_ trials: inout [Int: Trial], of plan: OutputPlan) async throws {
    while case let qualities = nextQualities(after: trials.mapValues(\.file.byteCount)), !qualities.isEmpty {
      for (quality, trial) in zip(qualities, try await attempt(plan, qualities: qualities)) { trials[quality] = trial }
    }
  }

  private func nextQualities(after sizes: [Int: Int]) -> [Int] {
    let low: Int = sizes.filter { $1 <= budget }.keys.max() ?? 0
    let above: [Int] = sizes.keys.filter { $0 > low }.sorted()
    guard let high = above.first, high - low > 1, Double(sizes[low] ?? 0) < Self.ampleShare * Double(budget) else {
      return []
    }
    guard low > 0 || above.count > 1 else { return [1] }
    guard low == 0 || trialsLeft > 0 else { return [] }

    // The logarithm of the size is nearly linear in the quality, which gives better guesses than halving does.
    func height(_ size: Int?) -> Double { Maths.logarithm(Double(max(1, size ?? 1))) }
    let (left, right): (Int, Int) = low > 0 ? (low, high) : (high, above[1])
    let slope: Double = (height(sizes[right]) - height(sizes[left])) / Double(right - left)
    // Where it is not, a guess that keeps away from both ends still narrows the search.
    let margin: Int = low > 0 ? max(1, (high - low) / 5) : 1
    let guesses: [Int] = Self.aims.prefix(trialsPerRound).map { aim in
      let steps: Double = slope > 0 ? (height(budget) + Maths.logarithm(aim) - height(sizes[left])) / slope : -.infinity
      return Int((Double(left) + steps).clamped(to: Double(low + margin)...Double(high - margin)))
    }
    // If the lowest quality does not fit, trials must be left for lower rates.
    let lastResort: [Int] = low == 0 && trialsLeft <= Self.maxTrials / 2 ? [1] : []
    return Set((lastResort + guesses).prefix(trialsPerRound)).sorted()
  }

  /// Each rate is rounded up to a whole number of frames, so that the length stays exact.
  private mutating func fastestThatFits() async throws -> (OutputPlan, Trial)? {
    let length: Time = plan.clock.length
    let rates: [FrameRate] = Self.lowerRates.map { FrameRate(Rational((length * Rational($0)).roundedUp) / length) }
    var candidates: ArraySlice<FrameRate> = ArraySlice(Set(rates).filter { $0 < plan.clock.rate }.sorted())
    var found: (OutputPlan, Trial)?
    while !candidates.isEmpty {
      // The slowest comes first, because if that does not fit, nothing does.
      let index: Int = found == nil ? 0 : (candidates.startIndex + candidates.endIndex) / 2
      let slower: OutputPlan = plan.at(candidates[index])
      let trial: Trial = try await attempt(slower, qualities: [1])[0]
      if fits(trial) { found = (slower, trial) }
      candidates = fits(trial) ? candidates[(index + 1)...] : candidates[..<index]
    }
    return found
  }

  private func fits(_ trial: Trial) -> Bool { trial.file.byteCount <= budget }

  private mutating func attempt(_ plan: OutputPlan, qualities: [Int?]) async throws -> [Trial] {
    let trials: [Trial] = try await export(plan, qualities)
    trialsLeft -= trials.count
    smallest = trials.reduce(smallest) { min($0, $1.file.byteCount) }
    return trials
  }
}
