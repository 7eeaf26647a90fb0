import ReelDescription
import ReelEncoders
import ReelFoundation
import ReelInputs
import ReelSchema
import ReelSystem

extension Reel {
  private typealias Prepared = (value: (Export, OutputPlan), diagnostics: [Diagnostic])

  /// Exports to a file or a folder, and returns the notes on the result.
  ///
  /// The path's extension picks the format, unless one is given. `progress` gets shares from 0 to 1, on any thread.
  /// If the export fails or its task is cancelled, the old output is as it was and no child process is left.
  @discardableResult
  @concurrent
  public func export(
    to path: String, as format: Format? = nil, options: ExportOptions = ExportOptions(),
    progress: @escaping @Sendable (Double) -> Void = { _ in }
  ) async throws(ReelError) -> [Diagnostic] {
    try await ReelError.offActor {
      let ((export, plan), remarks): Prepared = try prepare(Job.Output(file: path).path, format, options, progress)
      let outcome: ExportOutcome = try await export.save([plan], policy: .replace)[0]
      return remarks + outcome.warnings.map { Diagnostic($0, severity: .warning) }
        + outcome.notes.map { Diagnostic($0, severity: .note) }
    }
  }

  /// Exports to a file or a folder by its URL, and returns the notes on the result.
  @discardableResult
  @concurrent
  public func export(
    to url: URL, as format: Format? = nil, options: ExportOptions = ExportOptions(),
    progress: @escaping @Sendable (Double) -> Void = { _ in }
  ) async throws(ReelError) -> [Diagnostic] {
    try await export(to: url.filePath(), as: format, options: options, progress: progress)
  }

  /// Exports to memory, and returns the data that a file would hold.
  @concurrent
  public func data(
    as format: Format, options: ExportOptions = ExportOptions(),
    progress: @escaping @Sendable (Double) -> Void = { _ in }
  ) async throws(ReelError) -> Data {
    Data(try await bytes(as: format, options: options, progress: progress))
  }

  /// Exports to memory, and returns the bytes that a file would hold.
  @concurrent
  public func bytes(
    as format: Format, options: ExportOptions = ExportOptions(),
    progress: @escaping @Sendable (Double) -> Void = { _ in }
  ) async throws(ReelError) -> [UInt8] {
    try await ReelError.offActor {
      let (export, plan): (Export, OutputPlan) = try prepare(StagedOutput.standardOutput, format, options, progress)
        .value
      let memory = MemoryDestination()
      _ = try await export.write([plan], to: [memory])
      return memory[file: plan.clip.frames.lowerBound]
    }
  }

  private func prepare(
    _ path: String, _ format: Format?, _ options: ExportOptions, _ progress: @escaping @Sendable (Double) -> Void
  ) throws(ReelError) -> Prepared {
    try refuseWarnings(if: options.isStrict)
    return try ReelError.checking { log in
      let job = Job(self, options: options.with { $0.format = format ?? $0.format }, outputs: [Job.Output(path: path)])
      let loaded: Job.Loaded = try job.load(files: InputFiles(), log: log)
      var written = OutputPaths()
      written.add(loaded.plans[0], log: log)
      written.check(against: job.inputs, log: log)
      let workers = Workers(count: Workers.coreCount)
      return (
        Export(preset: loaded.preset, settings: loaded.settings, workers: workers, progress: progress), loaded.plans[0]
      )
    }
  }

  func refuseWarnings(if isStrict: Bool) throws(ReelError) {
    guard isStrict, diagnostics.contains(where: { $0.severity == .warning }) else { return }
    throw ReelError(strictly: diagnostics)
  }
}
