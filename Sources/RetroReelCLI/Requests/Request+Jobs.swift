import ReelDescription
import ReelInputs
import ReelLibc
import ReelSchema
import ReelSystem
import ReelTemplates
import RetroReel

extension Request {
  /// A job for each preset that `render` names. It is told what to write, and so writes unchanged files too.
  func renderJobs(files: InputFiles, log: DiagnosticLog) throws -> (jobs: [Job], options: Reel.RunOptions) {
    let run: Reel.RunOptions = try runOptions(log: log).with { $0.rewritesUnchanged = true }
    let overrides: [Override] = overrides(log: log)
    let options = try Reel.ExportOptions(decoding: map(for: Reel.ExportOptions.fields, log: log), log: log)
    let presets: [String] = operands.isEmpty ? [BuiltIns.defaultName] : operands
    if presets.count > 1, presets.allSatisfy(files.isStillPicture) {
      throw Diagnostic(
        "\(presets[0].quoted) and the others are still images; to make them the frames of one animation, name their folder"
      )
    }
    let outputs: [String] = try outputs(forSeveral: presets.count > 1, log: log)
    let documents = DocumentCache()
    let jobs: [Job] = presets.compactMap { operand in
      log.attempt {
        let name: String = operand == Self.standardInput ? "stdin" : FilePath.title(of: operand)
        let paths: [Job.Output] = outputs.map { Job.Output(path: $0.replacing("{name}", with: name)) }
        guard operand == Self.standardInput else {
          return Job(preset: operand, in: documents, overrides: overrides, options: options, outputs: paths)
        }
        let own = InputFiles(reportingTo: files)
        let document = try PresetDocument(Self.source(of: operand, files: own), files: own, log: log)
        return Job(document, overrides: overrides, options: options, outputs: paths, inputs: own.paths)
      }
    }
    return (jobs, run)
  }

  /// The jobs of the manifest that `batch` names.
  func batchJobs(files: InputFiles, log: DiagnosticLog) throws -> (jobs: [Job], options: Reel.RunOptions) {
    let run: Reel.RunOptions = try runOptions(log: log)
    let path: String = operands[0]
    let source: Source = try path == Self.standardInput ? Self.source(of: path, files: files) : files.text(at: path)
    return try Manifest.read(source.document(log: log), options: run, files: files, log: log)
  }

  private func runOptions(log: DiagnosticLog) throws -> Reel.RunOptions {
    noteRepeats(log: log)
    let cache: String? = getenv("RETROREEL_CACHE").map { String(cString: $0) }.flatMap { $0.isEmpty ? nil : $0 }
    return try Reel.RunOptions(decoding: map(for: Reel.RunOptions.fields, log: log), log: log).with {
      $0.cache = $0.cache ?? cache
    }
  }

  private func outputs(forSeveral isSeveral: Bool, log: DiagnosticLog) throws -> [String] {
    let outputs: [String] = values(of: Option.output.name)
    if outputs.isEmpty { log.report(Diagnostic("there is no output; give one, as in -o bar.gif")) }
    if outputs.contains(StagedOutput.standardOutput), let rival = ["json", "check"].first(where: has) {
      log.report(Diagnostic("--\(rival) does not go with an output to '-'"))
    }
    if outputs.contains(StagedOutput.standardOutput), Descriptor.standardOutput.isTerminal {
      log.report(Diagnostic("standard output is a terminal; redirect it, or give a file's name"))
    }
    if isSeveral, let plain = outputs.first(where: { !$0.contains("{name}") }) {
      throw Diagnostic("with several presets, each output needs {name} in it, but \(plain.quoted) has none")
    }
    return outputs
  }
}
