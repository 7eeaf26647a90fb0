import ReelDescription
import ReelInputs
import ReelSchema
import ReelTemplates
import Synchronization

/// Reads each preset of a run once, however many jobs use it, and only if one of them must be loaded.
package final class DocumentCache: Sendable {
  /// With what reading it and its parents touched and reported.
  private struct Entry {
    let document: PresetDocument
    let paths: [String]
    let builtInPaths: [String]
    let diagnostics: [Diagnostic]
  }

  private let known: Mutex<[String: Entry]> = Mutex([:])

  package init() {}

  func document(named name: String, at location: Location?, files: InputFiles, log: DiagnosticLog) throws
    -> PresetDocument
  {
    if let entry = known.withLock({ $0[name] }) {
      entry.paths.forEach(files.remember)
      entry.builtInPaths.forEach(files.rememberBuiltIn)
      entry.diagnostics.forEach(log.report)
      return entry.document
    }
    let (own, ownLog): (InputFiles, DiagnosticLog) = (InputFiles(reportingTo: files), DiagnosticLog())
    defer { ownLog.diagnostics.forEach(log.report) }
    let document = try PresetDocument(own.preset(named: name, at: location), files: own, log: ownLog)
    own.builtInPaths.forEach(files.rememberBuiltIn)
    let entry = Entry(
      document: document, paths: own.paths, builtInPaths: own.builtInPaths, diagnostics: ownLog.diagnostics)
    known.withLock { $0[name] = entry }
    return document
  }
}
