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

  /// Lossy settings can be slower than the plain export, and the search may cost ten of those.
  private static let maxTrials: Int = 8
  private static let lowerRates: [Int] = [10, 12, 15, 20, 25, 30, 40, 50]

  private let budget: Int
  private let plan: OutputPlan
  private let export: (OutputPlan, _ quality: Int?) async throws -> Trial
  private var trialsLeft: Int = maxTrials
  private var smallest: Int = .max

  init(budget: Int, plan: OutputPlan, export: @escaping (OutputPlan, Int?) async throws -> Trial) {
    self.budget = budget
    self.plan = plan
    self.export = export
  }

  /// `asked` is the quality of the plain export, which is the result if it fits.
  mutating func run(asked: Int?, mayLowerRate: Bool) async throws -> Trial {
    if let plain = try await fitting(plan, quality: asked) { return plain }
    let plainSize: Int = smallest
    var chosen: OutputPlan = plan
    var best: Trial? = try await fitting(plan, quality: 1)
    if best == nil, mayLowerRate { (chosen, best) = try await fastestThatFits() }
    guard var best else {
      let cause: String = "it does not fit in \(budget) bytes; the smallest size reached is \(smallest) bytes"
      throw OperationError("\(cause). Lower \(option: "scale") or \(option: "duration")")
    }

    // The logarithm of the size is nearly linear in the quality, which gives better guesses than halving does.
    var low: Int = 1
    var high: Int = asked ?? (plan.format.frameWriter?.standardQuality ?? .lossless).rank
    var highSize: Int = plainSize
    while trialsLeft > 0, high - low > 1 {
      let share: Double =
        Maths.logarithm(Double(budget) / Double(best.file.byteCount))
        / Maths.logarithm(Double(highSize) / Double(best.file.byteCount))
      let guess: Int = low + Int(Double(high - low) * share.clamped(to: 0.25...0.75))
      let quality: Int = guess.clamped(to: low + 1...high - 1)
      let trial: Trial = try await attempt(chosen, quality: quality)
      if trial.file.byteCount <= budget {
        low = quality
        best = trial
      } else {
        high = quality
        highSize = trial.file.byteCount
      }
    }
    let rate: String =
      chosen.clock.rate == plan.clock.rate ? "" : " at \(chosen.clock.rate.perSecond.plain) fps"
    best.notes.append("to fit \(budget) bytes, it has quality \(low)\(rate)")
    return best
  }

  /// Each rate is rounded up to a whole number of frames, so that the length stays exact.
  private mutating func fastestThatFits() async throws -> (OutputPlan, Trial?) {
    let length: Time = plan.clock.length
    let rates: [FrameRate] = Self.lowerRates.map { FrameRate(Rational((length * Rational($0)).roundedUp) / length) }
    var candidates: ArraySlice<FrameRate> = ArraySlice(Set(rates).filter { $0 < plan.clock.rate }.sorted())
    var found: (OutputPlan, Trial?) = (plan, nil)
    while !candidates.isEmpty {
      // The slowest comes first, because if that does not fit, nothing does.
      let index: Int = found.1 == nil ? 0 : (candidates.startIndex + candidates.endIndex) / 2
      let slower: OutputPlan = plan.at(candidates[index])
      let trial: Trial? = try await fitting(slower, quality: 1)
      if trial != nil { found = (slower, trial) }
      candidates = trial == nil ? candidates[..<index] : candidates[(index + 1)...]
    }
    return found
  }

  private mutating func fitting(_ plan: OutputPlan, quality: Int?) async throws -> Trial? {
    let trial: Trial = try await attempt(plan, quality: quality)
    return trial.file.byteCount <= budget ? trial : nil
  }

  private mutating func attempt(_ plan: OutputPlan, quality: Int?) async throws -> Trial {
    let trial: Trial = try await export(plan, quality)
    trialsLeft -= 1
    smallest = min(smallest, trial.file.byteCount)
    return trial
  }
}
