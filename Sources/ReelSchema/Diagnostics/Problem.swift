/// Something wrong, or worth knowing, about an input.
package struct Problem: Error, Hashable, Sendable {
  package enum Severity: String, Sendable {
    case error
    case warning
    case note
  }

  private static let terminalWidth: Int = 120
  private static let longestExcerpt: Int = 160

  package var severity: Severity

  /// The cause, and the fix-it where there is one.
  package var message: String
  package var location: Location?

  package init(_ message: String, at location: Location? = nil, severity: Severity = .error) {
    self.message = message
    self.location = location
    self.severity = severity
  }

  /// The source's line, and beneath it the marks that underline the place. A long line is cut down to its middle.
  package var excerpt: (line: String, marks: String)? {
    guard let location else { return nil }
    let skipped: Int = location.column > Self.terminalWidth ? location.column - Self.terminalWidth / 2 : 0
    let scalars: [Unicode.Scalar] = Array(
      location.source.line(location.line).unicodeScalars.dropFirst(skipped).prefix(Self.longestExcerpt))
    let line = String(
      String.UnicodeScalarView(scalars.filter { $0 != "\n" && $0 != "\r" }.map { $0 == "\t" ? " " : $0 }))
    guard !line.isEmpty else { return nil }
    let indent: Int = location.column - 1 - skipped
    let tail: Int = max(0, min(location.length, line.unicodeScalars.count - indent) - 1)
    return (line.printable, String(repeating: " ", count: indent) + "^" + String(repeating: "~", count: tail))
  }
}

/// Thrown to give up on a value whose problems are in the log already.
package struct AlreadyReported: Error {
  package init() {}
}
