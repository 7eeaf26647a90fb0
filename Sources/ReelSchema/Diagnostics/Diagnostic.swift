/// A problem with a preset or an export, or something worth knowing about one.
public struct Diagnostic: Error, Hashable, CustomStringConvertible {
  /// How much it matters.
  public enum Severity: String, Sendable {
    /// Nothing is exported.
    case error

    /// The picture is probably not what the input says.
    case warning

    /// The result is as asked, with a consequence that may surprise.
    case note
  }

  /// A place in a text.
  public struct Place: Hashable, Sendable {
    /// The file's path, or the name of a text that is no file.
    public let file: String

    /// Counted from 1.
    public let line: Int

    /// Counted from 1, in Unicode scalars.
    public let column: Int
  }

  private static let terminalWidth: Int = 120
  private static let maxExcerptLength: Int = 160

  /// How much it matters.
  public package(set) var severity: Severity

  /// The cause, and the fix-it where there is one.
  public let message: String
  package var location: Location?

  package init(_ message: String, at location: Location? = nil, severity: Severity = .error) {
    self.message = message.split(separator: "\n").map(\.printable).joined(separator: "\n")
    self.location = location
    self.severity = severity
  }

  /// Where the cause is written, if anywhere.
  public var place: Place? { location.map { Place(file: $0.source.name, line: $0.line, column: $0.column) } }

  /// As a compiler prints it: the place and the cause, then the line with the place underlined.
  public var description: String {
    let message: String = message.replacing("\n", with: "\n  ")
    guard let place else { return "retroreel: \(severity.rawValue): \(message)" }
    let number: String = "  \(place.line)"
    let shown: [String] = zip([number, String(repeating: " ", count: number.count)], excerpt).map { "\n\($0) | \($1)" }
    return "\(place.file.printable):\(place.line):\(place.column): \(severity.rawValue): \(message)" + shown.joined()
  }

  /// The same, as an error if it is a warning.
  package var strict: Diagnostic { severity == .warning ? Diagnostic(message, at: location) : self }

  /// The source's line, and then the marks that underline the place. A long line is cut down to its middle.
  private var excerpt: [String] {
    guard let location else { return [] }
    let skipped: Int = location.column > Self.terminalWidth ? location.column - Self.terminalWidth / 2 : 0
    let scalars: [Unicode.Scalar] = Array(
      location.source.line(location.line).unicodeScalars.dropFirst(skipped).prefix(Self.maxExcerptLength))
    let line = String(
      String.UnicodeScalarView(scalars.filter { $0 != "\n" && $0 != "\r" }.map { $0 == "\t" ? " " : $0 }))
    guard !line.isEmpty else { return [] }
    let indent: Int = location.column - 1 - skipped
    let tail: Int = max(0, min(location.length, line.unicodeScalars.count - indent) - 1)
    return [line.printable, String(repeating: " ", count: indent) + "^" + String(repeating: "~", count: tail)]
  }
}

/// Thrown to give up on a value whose problems are in the log already.
package struct AlreadyReported: Error {
  package init() {}
}
