import ReelPresets
import ReelScene
import ReelSchema
import ReelSystem

extension Request {
  /// The name and the description of each built-in preset.
  package static var builtIns: [(name: String, description: String)] {
    BuiltIns.names.map { name in
      (name, (try? BuiltIns.source(named: name)?.document(log: ProblemLog()))?["description"]?.text ?? "")
    }
  }

  /// Finds every problem of some presets or manifests, and writes nothing. Returns the warnings and notes.
  package func validate() throws(ReelError) -> [Diagnostic] {
    try ReelError.checking { log in
      for operand in operands { _ = log.separately(isStrict: has("strict")) { try validate(operand, log: $0) } }
    }.diagnostics
  }

  /// A preset's size, length and sampled layers, with the warnings and notes of loading it.
  package func inspect() throws(ReelError) -> (Inspection, [Diagnostic]) {
    try ReelError.checking { log in
      let files = InputFiles()
      let context = PresetContext(files: files, log: log)
      let time: Time? = Kind.time.attempt(map(for: ExportSettings.table, log: log)["at"], context)
      let preset: Preset = try preset(in: files.operand(operands.first ?? Self.defaultPreset), files: files, log: log)
      return Inspection(preset, at: time ?? preset.clock.start)
    }
  }

  /// A commented preset to start from. It is returned with its notes, unless it was written to the output.
  package func initialize() throws(ReelError) -> (text: String, notes: [Diagnostic])? {
    let starter: Starter = try ReelError.checking { _ in try Starter(named: operands.first ?? Self.defaultPreset) }
      .value
    guard let path = values(of: "output").last, path != StagedOutput.standardOutput else {
      return (
        starter.text,
        starter.assetNames.map { Diagnostic("it needs \($0.quoted), which -o writes too", severity: .note) }
      )
    }
    try ReelError.checking { _ in try starter.refuseToOverwrite(path) }
    do { try starter.write(to: path) } catch { throw .failure(error) }
    return nil
  }

  private func preset(in source: Source, files: InputFiles, log: ProblemLog) throws -> Preset {
    try Preset(PresetDocument(source, files: files, log: log), overrides: overrides(log: log), files: files, log: log)
  }

  private func validate(_ operand: String, log: ProblemLog) throws {
    let files = InputFiles()
    let source: Source = try files.operand(operand)
    let root: Node = try source.document(log: log)
    guard root["jobs"] == nil else {
      let jobs: [Job] = try Manifest.jobs(in: root, shared: shared(log: log), files: files, log: log)
      _ = Run(checking: jobs, settings: RunSettings(policy: .compare), files: files, log: log)
      return
    }
    if try preset(in: source, files: files, log: log).jumpsAtLoop {
      log.report(Problem("\(source.name): \(Preset.jumpNote)", severity: .note))
    }
  }
}
