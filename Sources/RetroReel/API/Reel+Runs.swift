import ReelDescription
import ReelFoundation
import ReelInputs
import ReelSchema
import Synchronization

extension Reel {
  /// What became of a run of exports.
  public struct RunReport: Sendable {
    /// In the order of the jobs. An output that fails does not stop those of other jobs, and does not throw.
    public let outputs: [OutputReport]

    /// The warnings and notes, and an error for each output that failed or that a check found out of date.
    public let diagnostics: [Diagnostic]
  }

  /// Exports every job of a manifest, and leaves unchanged outputs untouched.
  ///
  /// It throws before anything is written if any job has a mistake. `progress` gets shares from 0 to 1, on any thread.
  @concurrent
  public static func exportBatch(
    manifestAt path: String, options: RunOptions = RunOptions(),
    progress: @escaping @Sendable (Double) -> Void = { _ in }
  ) async throws(ReelError) -> RunReport {
    try await run(progress: progress) { files, log in
      try Manifest.read(files.text(at: path).document(log: log), options: options, files: files, log: log)
    }
  }

  /// Exports every job of a manifest, by its URL.
  @concurrent
  public static func exportBatch(
    manifestAt url: URL, options: RunOptions = RunOptions(), progress: @escaping @Sendable (Double) -> Void = { _ in }
  ) async throws(ReelError) -> RunReport {
    try await exportBatch(manifestAt: url.filePath(), options: options, progress: progress)
  }

  /// Exports to several outputs, which share their frames and take their places together.
  @concurrent
  public func export(
    toAll paths: [String], options: ExportOptions = ExportOptions(), run runOptions: RunOptions = RunOptions(),
    progress: @escaping @Sendable (Double) -> Void = { _ in }
  ) async throws(ReelError) -> RunReport {
    try refuseWarnings(if: options.isStrict || runOptions.isStrict)
    return try await Self.run(progress: progress) { _, _ in
      ([Job(self, options: options, outputs: paths.map(Job.Output.init(file:)))], runOptions)
    }
  }

  private static func run(
    progress: @escaping @Sendable (Double) -> Void, reading read: @escaping Run.Reader
  ) async throws(ReelError) -> RunReport {
    try await ReelError.offActor {
      let diagnostics: Mutex<[Diagnostic]> = Mutex([])
      let outputs: [OutputReport] = try await Run.export(read) { event in
        switch event {
        case .progress(let share): progress(share)
        case .diagnostic(let diagnostic): diagnostics.withLock { $0.append(diagnostic) }
        case .finished: break
        }
      }
      return RunReport(outputs: outputs, diagnostics: diagnostics.withLock { $0 })
    }
  }
}
