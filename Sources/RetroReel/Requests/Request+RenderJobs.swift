import ReelPresets
import ReelSchema
import ReelSystem

extension Request {
  /// A job for each preset that `render` names.
  func renderJobs(shared: SharedSettings, files: InputFiles, log: ProblemLog) throws -> [Job] {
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
    let documents = DocumentCache(files: files)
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
}
