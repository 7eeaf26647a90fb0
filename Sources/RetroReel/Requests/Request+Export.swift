import ReelPresets
import ReelSchema
import ReelSystem

extension Request {
  /// The two commands that export.
  package enum Action: Sendable {
    case render
    case batch
  }

  /// Checks all that was asked for, and then exports it. Warnings and notes go to the observer.
  package func export(_ action: Action, observer: @escaping Run.Observer) async throws(ReelError) -> [OutputReport] {
    try await export(action, files: InputFiles(), observer: observer)
  }

  /// `files` learns of every file that is read.
  func export(
    _ action: Action, files: InputFiles, observer: @escaping Run.Observer
  ) async throws(ReelError) -> [OutputReport] {
    let (run, diagnostics): (Run, [Diagnostic]) = try ReelError.checking { log in
      let settings: RunSettings = runSettings(for: action, log: log)
      let shared: SharedSettings = shared(log: log)
      let jobs: [Job] =
        switch action {
        case .render: try renderJobs(shared: shared, files: files, log: log)
        case .batch:
          try Manifest.jobs(in: files.text(at: operands[0]).document(log: log), shared: shared, files: files, log: log)
        }
      return Run(checking: jobs, settings: settings, files: files, log: log)
    }
    for diagnostic in diagnostics { observer(.diagnostic(diagnostic)) }
    return try await run.export(observer: observer)
  }

  /// `render` is told what to write, and writes it. A batch is run again and again, and leaves alone what is right.
  private func runSettings(for action: Action, log: ProblemLog) -> RunSettings {
    let context = PresetContext(log: log)
    var initial = RunSettings(policy: action == .render ? .replace : .replaceIfChanged)
    initial.depfile = values(of: "depfile").last
    initial.gallery = values(of: "gallery").last
    if !Set(values(of: "depfile") + values(of: "gallery")).isDisjoint(with: ["", "-"]) {
      log.report(Problem("--depfile and --gallery need a file's name"))
    }
    return RunSettings.table.kind(from: initial).attempt(map(for: RunSettings.table, log: log), context) ?? initial
  }
}
