import ReelDescription
import ReelInputs
import ReelSystem

/// A job that has loaded once, with what the cache knew of it then. It does not keep its scene.
struct CheckedJob: Sendable {
  let job: Job

  /// Those that stand if it fails.
  let reports: [OutputReport]
  private let cache: OutputCache?

  /// For each output. The keys hold for as long as the stamps do.
  private var keys: [String?] = []
  private var known: [ExportOutcome?] = []
  private var stamps: FileStamps = FileStamps()

  init(_ job: Job, loaded: Job.Loaded, inputs: InputFiles, cache: OutputCache?, keys maker: CacheKeys) {
    self.job = job
    self.cache = cache
    reports = loaded.plans.map { OutputReport($0, inputs: job.inputs + inputs.paths) }
    guard let cache else { return }
    (keys, stamps) = (maker.keys(for: loaded, options: job.options, inputs: inputs), inputs.stamps)
    known = zip(loaded.plans, keys).map { plan, key in key.flatMap { cache.outcome(of: plan, key: $0) } }
  }

  /// Draws nothing if the cache knows all its outputs, and otherwise all of them, since they share their frames.
  func save(
    policy: StagedOutput.Policy, workers: Workers, progress: @escaping @Sendable (Double) -> Void,
    load: () throws -> Job.Loaded
  ) async throws -> [ExportOutcome] {
    let fresh: [ExportOutcome] = known.compactMap { $0?.renewed(for: policy) }
    guard fresh.count < reports.count else { return fresh }
    let loaded: Job.Loaded = try load()
    let export = Export(preset: loaded.preset, settings: loaded.settings, workers: workers, progress: progress)
    var outcomes: [ExportOutcome] = try await export.save(loaded.plans, policy: policy, withDigests: cache != nil)
    guard let cache, stamps.areCurrent else { return outcomes }
    for case (let index, let key?) in keys.enumerated() where outcomes[index].warnings.isEmpty {
      do {
        try cache.record(outcomes[index], of: loaded.plans[index], key: key)
      } catch {
        outcomes[index].notes.append("it is not in the cache: \(error)")
      }
    }
    return outcomes
  }
}
