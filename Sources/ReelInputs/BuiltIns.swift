import ReelSchema
import ReelSystem

/// The presets, and their files, that are embedded in the binary.
package enum BuiltIns {
  /// The preset of a job that names none.
  package static let defaultName: String = "classic"

  /// By their paths inside `Presets/`.
  package static let files: [String: [UInt8]] = EmbeddedFiles.presets

  package static let names: [String] = files.keys.filter { $0.hasSuffix(".yaml") && !$0.contains("/") }.map {
    String($0.dropLast(5))
  }
  .sorted()

  /// What each shows, in a line.
  package static var summaries: [(name: String, summary: String)] {
    names.map { ($0, (try? source(named: $0)?.document(log: DiagnosticLog()))?["description"]?.text ?? "") }
  }

  package static func requiredSource(named word: String) throws -> Source {
    guard let source = source(named: word) else {
      throw Diagnostic(Spelling.unknown("built-in preset", word, among: names))
    }
    return source
  }

  /// The preset of that name, in any spelling.
  package static func source(named word: String) -> Source? {
    guard !word.hasPrefix("."), let name = names.first(where: { Spelling.key($0) == Spelling.key(word) }) else {
      return nil
    }
    return files["\(name).yaml"].map { Source(name: name, origin: .builtIn, text: String(decoding: $0, as: UTF8.self)) }
  }
}
