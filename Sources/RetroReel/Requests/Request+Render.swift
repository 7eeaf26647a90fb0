import ReelPresets
import ReelSchema
import ReelSystem

/// The options that apply to a whole run.
struct RunSettings: Sendable {
  var workerCount: Int = Workers.coreCount

  static let table: Keys<RunSettings> = Keys(
    "the options",
    [
      Key(
        "jobs", \.workerCount, .integer(1...1024),
        "How many cores to use; by default, all. The bytes do not depend on it.")
    ])
}

extension Request {
  static let defaultPreset: String = "classic"

  /// Checks all that `render` was asked for. Returns the run with its warnings and notes.
  package func renderRun() throws(ReelError) -> (Run, [Diagnostic]) {
    try ReelError.checking { log in
      let files = InputFiles()
      let (overrides, options): ([Override], Node) = (overrides(log: log), map(for: ExportSettings.table, log: log))
      let (presets, outputs): ([String], [String]) = (
        operands.isEmpty ? [Self.defaultPreset] : operands, values(of: "output")
      )
      if outputs.isEmpty { log.report(Problem("there is no output; give one, as in -o bar.gif")) }
      if presets.count > 1, let plain = outputs.first(where: { !$0.contains("{name}") }) {
        throw Problem("with several presets, each output needs {name} in it, but \(plain.quoted) has none")
      }
      let jobs: [Job] = presets.compactMap { operand in
        guard
          let document = log.attempt({
            try PresetDocument(source(named: operand, files: files), files: files, log: log)
          })
        else { return nil }
        let name: String = operand == "-" ? "stdin" : FilePath.stemAndExtension(of: operand).stem
        return Job(
          document: document, overrides: overrides, options: options,
          outputs: outputs.map { Job.Output(path: $0.replacing("{name}", with: name), location: nil) })
      }
      return Run(checking: jobs, workerCount: runSettings(log: log).workerCount, files: files, log: log)
    }
  }

  /// Finds every problem of the presets, and draws nothing. Returns the warnings and notes.
  package func validate() throws(ReelError) -> [Diagnostic] {
    try ReelError.checking { log in
      for operand in operands {
        _ = log.separately(isStrict: has("strict")) { log in
          let files = InputFiles()
          let document = try PresetDocument(source(named: operand, files: files), files: files, log: log)
          _ = try Preset(document, overrides: overrides(log: log), files: files, log: log)
        }
      }
    }.1
  }

  /// The name and the description of each built-in preset.
  package static var builtIns: [(name: String, description: String)] {
    BuiltIns.names.map { name in
      (name, (try? BuiltIns.source(named: name)?.document(log: ProblemLog()))?["description"]?.text ?? "")
    }
  }

  func runSettings(log: ProblemLog) -> RunSettings {
    let context = PresetContext(load: Load(files: InputFiles(), log: log))
    return RunSettings.table.kind(from: RunSettings()).attempt(map(for: RunSettings.table, log: log), context)
      ?? RunSettings()
  }
}
