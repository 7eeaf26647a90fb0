import ReelSchema

/// A command line that cannot be understood.
package struct UsageError: Error, CustomStringConvertible {
  package let description: String

  package init(_ description: String) {
    self.description = description
  }

  /// "unknown option '--scael'; did you mean '--scale'?"
  package init(unknown noun: String, _ word: String, among candidates: [String]) {
    description = Spelling.unknown(noun, word, among: candidates)
  }
}
