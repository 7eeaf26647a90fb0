import ReelSchema

/// What there is to say about an output once it is written.
struct ExportOutcome {
  var notes: [String]
  var frameCount: Int
  var byteCount: Int = 0
  var status: OutputReport.Status = .written

  /// Files that an earlier export to this place may have left.
  var unusedPaths: [String] = []
  var removedPaths: [String] = []
  /// The first of its files that did not exist.
  var missingPath: String?

  func absence(in output: String) -> String {
    guard let missingPath, missingPath != output else { return "\(output.quoted) is missing" }
    return "\(output.quoted) is missing its file \(missingPath.quoted)"
  }
}
