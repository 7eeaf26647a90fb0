import ReelDescription
import ReelInputs
import ReelSchema
import ReelTemplates

extension Source {
  /// Reports every problem of this preset or manifest, and writes nothing.
  package func validate(overrides: [Override], files: InputFiles, log: DiagnosticLog) throws {
    let root: Node = try document(log: log)
    guard root["jobs"] == nil else {
      let jobs: [Job] = try Manifest.read(root, overrides: overrides, files: files, log: log).jobs
      _ = Run(checking: jobs, options: Reel.RunOptions(), files: files, log: log)
      return
    }
    if try Preset(self, overrides: overrides, files: files, log: log).jumpsAtLoop() {
      log.report(Diagnostic("\(name): \(Preset.jumpNote)", severity: .note))
    }
  }
}
