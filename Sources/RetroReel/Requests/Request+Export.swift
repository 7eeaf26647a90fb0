import ReelPresets
import ReelSchema
import ReelSystem

extension Request {
  /// The two commands that export.
  package enum Action: Sendable {
    case render
    case batch
  }

  static let defaultPreset: String = "classic"

  /// Checks all that was asked for, and then exports it. Warnings and notes go to the observer.
  package func export(_ action: Action, observer: @escaping Run.Observer) async throws(ReelError) -> [OutputReport] {
    try await export(action, files: InputFiles(), observer: observer)
  }

  /// Exports now and whenever a file that was read changes, until the task is cancelled. Mistakes do not end it.
  package func watch(_ action: Action, observer: @escaping Run.Observer, didFinish: ([OutputReport]) throws -> Void)
    async throws
  {
    guard !(operands + values(of: "output")).contains("-") else {
      throw ReelError(kind: .invalidInput, diagnostics: [Diagnostic("--watch needs files, and not '-'")])
    }
    while true {
      let files = InputFiles()
      do {
        try didFinish(await export(action, files: files, observer: observer))
      } catch let error as ReelError where error.kind != .cancelled && !files.paths.isEmpty {
        for diagnostic in error.diagnostics { observer(.diagnostic(diagnostic)) }
      }
      observer(.diagnostic(Diagnostic("watching \(files.paths.count.counting("file")) for changes", severity: .note)))
      do { try await files.stamps.waitForChange() } catch { throw ReelError.failure(error) }
    }
  }

  private func export(_ action: Action, files: InputFiles, observer: @escaping Run.Observer) async throws(ReelError)
    -> [OutputReport]
  {
    let (run, diagnostics): (Run, [Diagnostic]) = try ReelError.checking { log in
      let settings: RunSettings = runSettings(for: action, log: log)
      let shared: (overrides: [Override], options: Node) = (
        overrides(log: log), map(for: ExportSettings.table, log: log)
      )
      let documents = DocumentCache(files: files)
      let jobs: [Job] =
        switch action {
        case .render: try renderJobs(shared: shared, documents: documents, log: log)
        case .batch: try Manifest.jobs(of: files.text(at: operands[0]), shared: shared, documents: documents, log: log)
        }
      return Run(checking: jobs, settings: settings, files: files, log: log)
    }
    for diagnostic in diagnostics { observer(.diagnostic(diagnostic)) }
    return try await run.export(observer: observer)
  }

  private func renderJobs(shared: (overrides: [Override], options: Node), documents: DocumentCache, log: ProblemLog)
    throws -> [Job]
  {
    let presets: [String] = operands.isEmpty ? [Self.defaultPreset] : operands
    let outputs: [String] = values(of: "output")
    if outputs.isEmpty { log.report(Problem("there is no output; give one, as in -o bar.gif")) }
    if outputs.contains(StagedOutput.standardOutput), let rival = ["json", "check"].first(where: has) {
      log.report(Problem("--\(rival) does not go with an output to '-'"))
    }
    if outputs.contains(StagedOutput.standardOutput), Descriptor.standardOutput.isTerminal {
      log.report(Problem("standard output is a terminal; redirect it, or give a file's name"))
    }
    if presets.count > 1, let plain = outputs.first(where: { !$0.contains("{name}") }) {
      throw Problem("with several presets, each output needs {name} in it, but \(plain.quoted) has none")
    }
    return presets.compactMap { operand in
      guard let (document, inputs) = log.attempt({ try documents.document(named: operand, at: nil, log: log) }) else {
        return nil
      }
      let name: String = operand == "-" ? "stdin" : FilePath.stemAndExtension(of: operand).stem
      let paths: [Job.Output] = outputs.map { Job.Output(path: $0.replacing("{name}", with: name), location: nil) }
      return Job(
        document: document, overrides: shared.overrides, options: shared.options, outputs: paths, inputs: inputs)
    }
  }

  /// `render` is told what to write, and writes it. A batch is run again and again, and leaves alone what is right.
  func runSettings(for action: Action, log: ProblemLog) -> RunSettings {
    let context = PresetContext(load: Load(files: InputFiles(), log: log))
    var initial = RunSettings(policy: action == .render ? .replace : .replaceIfChanged)
    initial.depfile = values(of: "depfile").last
    initial.gallery = values(of: "gallery").last
    if !Set(values(of: "depfile") + values(of: "gallery")).isDisjoint(with: ["", "-"]) {
      log.report(Problem("--depfile and --gallery need a file's name"))
    }
    return RunSettings.table.kind(from: initial).attempt(map(for: RunSettings.table, log: log), context) ?? initial
  }
}
