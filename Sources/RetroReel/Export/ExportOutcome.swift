import ReelSchema
import ReelSystem

/// What there is to say about an output once it is written.
struct ExportOutcome {
  var notes: [String]
  var frameCount: Int

  /// Where the format shows something else than the scene.
  var warnings: [String] = []
  var byteCount: Int = 0
  var status: OutputReport.Status = .written

  /// Of each file's bytes, by its path, if the export was asked for them.
  var digests: [String: String] = [:]

  /// The file that stands for the output, as a check drew it. It is finished, so any thread may read it.
  nonisolated(unsafe) var drawn: ScratchFile?

  /// Files that an earlier export to this place may have left.
  var unusedPaths: [String] = []
  var removedPaths: [String] = []
  /// The first of its files that did not exist.
  var missingPath: String?

  /// For files that are up to date. Where all are to be written, they get a new time, which build tools go by; nil if they cannot.
  func renewed(for policy: StagedOutput.Policy) -> ExportOutcome? {
    guard policy == .replace else { return self }
    var outcome: ExportOutcome = self
    outcome.status = .written
    return digests.keys.allSatisfy(FileSystem.touch) ? outcome : nil
  }

  func absence(in output: String) -> String {
    guard let missingPath, missingPath != output else { return "\(output.quoted) is missing" }
    return "\(output.quoted) is missing its file \(missingPath.quoted)"
  }
}
