import ReelAssets
import ReelDescription
import ReelGraphics
import ReelInputs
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

  package typealias Observer = @Sendable (Event) -> Void

  /// Gives the jobs and the options of a run, and reports what is wrong with them.
  package typealias Reader = @Sendable (InputFiles, DiagnosticLog) throws -> (jobs: [Job], options: Reel.RunOptions)

  /// This shard's.
  private var jobs: [CheckedJob] = []
  private let settings: RunSettings
  private let library: AssetLibrary

  private let lock: LockFile?

  /// This shard's outputs in order: the report of each whose record holds, and nil for those of `jobs`.
  private var held: [OutputReport?] = []

  /// A run of one job keeps it loaded.
  private var onlyJob: Job.Loaded?

  /// Loads every job, those of other shards too, and reports all their problems before anything is written.
  init(checking all: [Job], options: Reel.RunOptions, files: InputFiles, log: DiagnosticLog) {
    settings = options.lowered(log: log)
    library = files.library
    lock = options.lock.flatMap { [settings] path in
      log.separately(isStrict: settings.isStrict) { try LockFile(at: path, log: $0) }
    }
    let digests = Digests(relativeTo: lock?.folder ?? "")
    var (written, outputs): (OutputPaths, [String]) = (OutputPaths(), [])
    for (index, var job) in all.flatMap(\.parts).enumerated() where !Task.isCancelled && !log.isHopeless {
      if settings.isStrict { job.options.isStrict = true }
      let known: [OutputReport?] =
        (options.rewritesUnchanged
          ? nil : lock?.heldOutputs(of: job, isStrict: job.options.isStrict, digests: digests, log: log))
        ?? job.outputs.map { _ in nil }
      for case let report? in known {
        written.add(file: report.preview, log: log)
        outputs.append(report.path)
        report.inputs.forEach(files.remember)
      }
      if settings.includes(job: index) { held += known }
      job.outputs = zip(job.outputs, known).filter { $1 == nil }.map(\.0)
      guard !job.outputs.isEmpty || known.isEmpty else { continue }

      let (read, own): (InputFiles, DiagnosticLog) = (InputFiles(reportingTo: files), DiagnosticLog())
      let loaded: Job.Loaded? = own.attempt { try job.load(files: read, log: own) }
      own.diagnostics.forEach(log.report)
      guard let loaded else { continue }
      for plan in loaded.plans { written.add(plan, onlyCompares: settings.policy == .compare, log: log) }
      outputs += loaded.plans.map(\.path)
      guard settings.includes(job: index) else { continue }
      let warnings: [Diagnostic] = own.sorted.filter { $0.severity == .warning }
      jobs.append(
        CheckedJob(
          job, loaded: loaded, read: read, warnings: warnings, cache: settings.cache, lock: lock, digests: digests))
      onlyJob = jobs.count == 1 ? loaded : nil
    }
    let strays: [String] = log.errorCount > 0 ? [] : lock.map { $0.strays(besides: Set(outputs.map($0.key))) } ?? []
    for stray in strays {
      let message: String =
        "\(stray.quoted) is in the lock, and no longer in the manifest; delete it if it is not needed"
      log.report(Diagnostic(message, severity: settings.isStrict ? .error : .warning))
    }
    if let folder = settings.report {
      log.attempt { try ReviewReport.check(folder, onlyChecks: settings.policy == .compare, outputs: outputs) }
    }
    for case let path? in [settings.depfile, settings.gallery, lock?.path] { written.add(file: path, log: log) }
    if settings.depfile != nil { Depfile.checkNames(in: jobs.flatMap(\.reports) + held.compactMap { $0 }, log: log) }
    written.check(against: Set(files.paths + all.flatMap(\.inputs)).sorted(), log: log)
  }

  /// Checks all that `read` gives, and then exports it. `files` learns of every file that is read.
  package static func export(
    _ read: Reader, files: InputFiles = InputFiles(), observer: @escaping Observer
  ) async throws(ReelError) -> [OutputReport] {
    let (run, diagnostics): (Run, [Diagnostic]) = try ReelError.checking { log in
      let (jobs, options): ([Job], Reel.RunOptions) = try read(files, log)
      return Run(checking: jobs, options: options, files: files, log: log)
    }
    for diagnostic in diagnostics { observer(.diagnostic(diagnostic)) }
    return try await run.export(observer: observer)
  }

  /// Exports now and whenever a file that was read changes, until the task is cancelled. Mistakes do not end it.
  package static func watch(
    _ read: Reader, observer: @escaping Observer, didFinish: ([OutputReport]) throws -> Void
  ) async throws {
    while true {
      let files = InputFiles()
      do {
        try didFinish(await export(read, files: files, observer: observer))
      } catch let error as ReelError where error.kind != .cancelled && !files.paths.isEmpty {
        for diagnostic in error.diagnostics { observer(.diagnostic(diagnostic)) }
      }
      observer(.diagnostic(Diagnostic("watching \(files.paths.count.counting("file")) for changes", severity: .note)))
      do { try await files.stamps.waitForChange() } catch { throw ReelError.failure(error) }
    }
  }

  /// Exports every job, and returns the reports in the jobs' order. A job that fails stops no other.
  private func export(observer: @escaping Observer) async throws(ReelError) -> [OutputReport] {
    for case let report? in held { observer(.finished(report)) }
    // Whole jobs share the cores best. What is left over goes to the frames of each.
    let lanes: Int = min(settings.workerCount, jobs.count)
    let tally = ProgressTally(parts: jobs.count) { observer(.progress($0)) }
    var reports: [[OutputReport]] = jobs.map(\.reports)
    await withTaskGroup(of: (Int, [OutputReport]).self) { group in
      for index in jobs.indices where !Task.isCancelled {
        if index >= lanes, let (finished, result) = await group.next() { reports[finished] = result }
        let workers = Workers(count: settings.workerCount / lanes + (index < settings.workerCount % lanes ? 1 : 0))
        group.addTask {
          await BlockingThread.run {
            (index, await export(job: index, workers: workers, tally: tally, observer: observer))
          }
        }
      }
      for await (finished, result) in group { reports[finished] = result }
    }
    var drawn: ArraySlice<OutputReport> = ArraySlice(reports.joined())
    let all: [OutputReport] = held.compactMap { $0 ?? drawn.popFirst() }
    do {
      try Task.checkCancellation()
      if let lock, settings.policy != .compare {
        try lock.save(
          Dictionary(all.compactMap { report in report.record.map { (lock.key(for: report.path), $0) } }) { $1 })
      }
      if let folder = settings.report { try ReviewReport(of: all).write(to: folder) }
      if let path = settings.depfile { try write(Depfile.text(for: all), to: path) }
      if let path = settings.gallery { try write(GalleryPage.html(for: all, at: path), to: path) }
    } catch {
      throw .failure(error)
    }
    return all
  }

  private func export(
    job index: Int, workers: Workers, tally: ProgressTally, observer: Observer
  ) async -> [OutputReport] {
    defer { tally.finish(part: index) }
    let job: Job = jobs[index].job
    var reports: [OutputReport] = jobs[index].reports
    func tell(_ message: String, _ severity: Diagnostic.Severity, about output: Int) {
      observer(.diagnostic(Diagnostic(message, at: job.outputs[output].location, severity: severity)))
    }
    do {
      let outcomes: [ExportOutcome] = try await jobs[index].save(policy: settings.policy, workers: workers) {
        tally.set(part: index, to: $0)
      } load: {
        try onlyJob ?? ReelError.checking { try job.load(files: InputFiles(library: library), log: $0) }.value
      }
      for (number, outcome) in outcomes.enumerated() {
        reports[number].status = outcome.status
        reports[number].byteCount = outcome.byteCount
        reports[number].frameCount = outcome.frameCount
        reports[number].removedPaths = outcome.removedPaths
        let path: String = reports[number].path
        for warning in outcome.warnings { tell("\(path): \(warning)", .warning, about: number) }
        for note in outcome.notes { tell("\(path): \(note)", .note, about: number) }
        guard outcome.status == .stale || outcome.status == .missing else {
          if settings.policy != .compare {
            reports[number].record = jobs[index].record(
              of: reports[number], output: job.outputs[number], warnings: outcome.warnings)
          }
          continue
        }
        let review: ReviewItem = await ReviewItem(
          reports[number], drawn: outcome.drawn?.path, cause: jobs[index].causes[number], compares: lock == nil,
          withPictures: settings.report != nil)
        reports[number].review = review
        tell(
          outcome.status == .missing
            ? "\(outcome.absence(in: path)); export it" : review.complaint(hasManifest: job.location != nil), .error,
          about: number)
      }
    } catch {
      guard !Task.isCancelled else { return reports }
      for number in reports.indices { reports[number].hasBadInput = error.isAboutInput }
      // An error that is no output's, and has no place of its own, is the job's.
      let problem: Diagnostic =
        error as? Diagnostic ?? Diagnostic("\(error)", at: (error as? OutputFailure)?.location ?? job.location)
      for diagnostic in (error as? ReelError)?.diagnostics ?? [problem] {
        observer(.diagnostic(diagnostic))
      }
    }
    for report in reports { observer(.finished(report)) }
    return reports
  }

  private func write(_ text: String, to path: String) throws {
    let output = StagedOutput(policy: settings.policy) { _ in path }
    try output.write(Array(text.utf8), asFile: 0)
    try output.commit()
  }
}
