import ReelPresets
import ReelSchema
import ReelSystem

/// Jobs that have been checked as a whole, and can now be exported.
package struct Run: Sendable {
  package enum Event: Sendable {
    /// The share of all the work that is done.
    case progress(Double)
    case diagnostic(Diagnostic)
    case finished(OutputReport)
  }

  private let jobs: [Job]
  private let workerCount: Int

  /// A run of one job keeps it loaded.
  private let onlyJob: Job.Loaded?

  /// Loads every job, and reports all their problems, before anything is written.
  init(checking jobs: [Job], workerCount: Int, files: InputFiles, log: ProblemLog) {
    var claims = Claims()
    var last: Job.Loaded?
    for job in jobs where !Task.isCancelled {
      last = log.attempt { try job.load(files: files, log: log) }
      for (plan, output) in zip(last?.plans ?? [], job.outputs) { claims.add(plan, at: output.location, log: log) }
    }
    claims.check(against: files.paths, log: log)
    (self.jobs, self.workerCount, onlyJob) = (jobs, workerCount, jobs.count == 1 ? last : nil)
  }

  /// Exports every job, and returns the reports in the jobs' order. A job that fails stops no other.
  package func export(observer: @escaping @Sendable (Event) -> Void) async throws(ReelError) -> [OutputReport] {
    // Whole jobs share the cores best. What is left over goes to the frames of each.
    let lanes: Int = min(workerCount, jobs.count)
    let tally = ProgressTally(parts: jobs.count) { observer(.progress($0)) }
    var reports: [[OutputReport]] = Array(repeating: [], count: jobs.count)
    await withTaskGroup(of: (Int, [OutputReport]).self) { group in
      for index in jobs.indices where !Task.isCancelled {
        if index >= lanes, let (finished, result) = await group.next() { reports[finished] = result }
        let workers = Workers(count: workerCount / lanes + (index < workerCount % lanes ? 1 : 0))
        group.addTask { (index, await export(job: index, workers: workers, tally: tally, observer: observer)) }
      }
      for await (finished, result) in group { reports[finished] = result }
    }
    guard !Task.isCancelled else { throw .failure(CancellationError()) }
    return reports.flatMap { $0 }
  }

  /// A job's outputs take their places together, or not at all.
  private func export(job index: Int, workers: Workers, tally: ProgressTally, observer: @Sendable (Event) -> Void) async
    -> [OutputReport]
  {
    defer { tally.finish(part: index) }
    var plans: [OutputPlan] = []
    var reports: [OutputReport]
    do {
      let job: Job.Loaded = try onlyJob ?? ReelError.checking { try jobs[index].load(files: InputFiles(), log: $0) }.0
      plans = job.plans
      let outputs: [StagedOutput] = plans.map { $0.stage(policy: .replace) }
      defer { for output in outputs.reversed() { output.discard() } }
      let export = Export(preset: job.preset, settings: job.settings, workers: workers) {
        tally.set(part: index, to: $0)
      }
      let outcomes: [Export.Outcome] = try await export.write(plans, to: outputs)
      try Task.checkCancellation()
      for (output, outcome) in zip(outputs, outcomes) {
        for path in outcome.unusedPaths where FilePath.kind(of: path) == .regular { output.removeOnCommit(path) }
        try output.commit()
      }
      for (plan, outcome) in zip(plans, outcomes) {
        for note in outcome.notes { observer(.diagnostic(Diagnostic("\(plan.path): \(note)", severity: .note))) }
      }
      reports = plans.indices.map {
        OutputReport(
          plans[$0].path, plan: plans[$0], status: .written, byteCount: outputs[$0].byteCount,
          frameCount: outcomes[$0].frameCount)
      }
    } catch {
      guard !Task.isCancelled else { return [] }
      for diagnostic in ReelError.failure(error).diagnostics { observer(.diagnostic(diagnostic)) }
      reports = jobs[index].outputs.enumerated().map {
        OutputReport($1.path, plan: plans.dropFirst($0).first, status: .failed, byteCount: 0)
      }
    }
    for report in reports { observer(.finished(report)) }
    return reports
  }
}
