import ReelSchema
import ReelSystem

extension LockFile {
  /// For each of a job's outputs, its report if its record holds. Their warnings are given again.
  func heldOutputs(of job: Job, isStrict: Bool, digests: Digests, log: DiagnosticLog) -> [OutputReport?] {
    guard let settings = digests.settings(of: job) else { return job.outputs.map { _ in nil } }
    return job.outputs.map { output in
      guard let (key, record) = record(holdingFor: jobDigest(settings: settings, output: output), digests: digests)
      else { return nil }
      for warning in record.warnings {
        log.report(Diagnostic(warning, at: job.location, severity: isStrict ? .error : .warning))
      }
      if record.retroreel != Reel.version {
        log.report(
          Diagnostic(
            "some outputs were drawn by another version of retroreel; \(option: "force") draws them again",
            severity: .note))
      }
      let files: [String] = record.inputs.filter { !$1.hasPrefix(Digests.builtInMark) }.keys.sorted().map(path(for:))
      // The record's name for it has any placeholders filled in.
      return OutputReport(
        path: self.key(for: output.path) == key ? output.path : path(for: key), holding: record,
        inputs: job.inputs + files)
    }
  }
}
