import ReelDescription
import ReelInputs
import ReelSchema
import ReelTemplates

/// Reads each preset of a manifest once, however many jobs use it.
final class DocumentCache {
  /// A preset, and the files that it and its parents are in.
  typealias Entry = (document: PresetDocument, inputs: [String])

  let files: InputFiles

  /// The manifest's own files, which are inputs of every job.
  let shared: [String]
  private var known: [String: Entry] = [:]

  init(files: InputFiles, shared: [String]) {
    self.files = files
    self.shared = shared
  }

  func document(named name: String, at location: Location, log: DiagnosticLog) throws -> Entry {
    if let found = known[name] { return found }
    let own = InputFiles(reportingTo: files)
    let document = try PresetDocument(own.preset(named: name, at: location), files: own, log: log)
    known[name] = (document, own.paths)
    return (document, own.paths)
  }
}
