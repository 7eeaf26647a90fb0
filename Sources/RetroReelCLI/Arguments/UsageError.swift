import ReelSchema

/// A command line that cannot be understood.
struct UsageError: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) {
    self.description = description
  }

  /// "unknown option '--scael'; did you mean '--scale'?"
  init(unknown noun: String, _ word: String, among candidates: [String]) {
    description = Spelling.unknown(noun, word, among: candidates)
  }
}
