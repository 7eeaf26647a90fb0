import ReelPresets
import ReelSchema

/// Reads each preset of a manifest once, however many jobs use it.
final class DocumentCache {
  private let files: InputFiles
  private var known: [String: (document: PresetDocument, inputs: [String])] = [:]

  init(files: InputFiles) {
    self.files = files
  }

  /// The preset, and the files that it and its parents are in.
  func document(named name: String, at location: Location?, log: ProblemLog) throws -> (
    document: PresetDocument, inputs: [String]
  ) {
    if let found = known[name] { return found }
    let own = InputFiles(reportingTo: files)
    let document = try PresetDocument(
      location == nil ? own.operand(name) : own.preset(named: name, at: location), files: own, log: log)
    known[name] = (document, own.paths)
    return (document, own.paths)
  }
}
