import ReelDescription
import ReelInputs
import ReelSchema
import ReelSystem

/// A job that has loaded once, with what the cache and the lock knew of it then. It does not keep its scene.
struct CheckedJob: Sendable {
  let job: Job

  /// Those that stand if it fails.
  let reports: [OutputReport]

  /// For each output, why the lock's record of it does not hold.
  private(set) var causes: [String?]
  private let warnings: [Diagnostic]
  private let cache: OutputCache?
  private let lock: LockFile?

  /// They hold for as long as the stamps do.
  private var inputs: JobInputs?
  private var stamps: FileStamps = FileStamps()
  private var keys: [String?] = []
  private var known: [ExportOutcome?] = []

  /// `read` has what loading it read, and `warnings` what that reported.
  init(
    _ job: Job, loaded: Job.Loaded, read: InputFiles, warnings: [Diagnostic], cache: OutputCache?, lock: LockFile?,
    digests: Digests
  ) {
    (self.job, self.warnings, self.cache, self.lock) = (job, warnings, cache, lock)
    reports = loaded.plans.map { OutputReport($0, inputs: job.inputs + read.paths.filter { !job.inputs.contains($0) }) }
    causes = loaded.plans.map { _ in nil }
    guard cache != nil || lock != nil, let inputs = digests.inputs(of: job, having: read) else { return }
    (self.inputs, stamps) = (inputs, read.stamps)
    if let lock {
      causes = zip(loaded.plans, job.outputs).map {
        lock.cause(ofChangeIn: $0.path, job: lock.jobDigest(settings: inputs.settings, output: $1), digests: digests)
      }
    }
    guard let cache else { return }
    keys = loaded.plans.map { digests.cacheKey(for: $0, inputs: inputs, having: read) }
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

  /// For an output that is on disk as this job makes it. Nil without a lock, or if an input has changed meanwhile.
  func record(of report: OutputReport, output: Job.Output, warnings more: [String]) -> LockFile.Record? {
    guard let lock, let inputs, stamps.areCurrent(butForFolders: true),
      let format = Reel.Format.named(report.format),
      let digest = Digests.output(at: report.path, format: format)
    else { return nil }
    // Lines are left out, since a comment would move them.
    let messages: [String] = warnings.map { warning in
      let file: String? = warning.location.map { $0.source.origin.path.map(lock.key) ?? $0.source.name }
      return (file.map { "\($0): " } ?? "") + warning.message.replacing("'" + lock.folder, with: "'")
    }
    return LockFile.Record(
      digest: digest, job: lock.jobDigest(settings: inputs.settings, output: output),
      inputs: Dictionary(inputs.files.map { (lock.key(for: $0), $1) }, uniquingKeysWith: min),
      warnings: messages + more,
      retroreel: Reel.version, format: report.format, width: report.width, height: report.height, scale: report.scale,
      frames: report.frameCount, bytes: report.byteCount)
  }
}
