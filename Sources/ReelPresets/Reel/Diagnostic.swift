import ReelSchema

/// A problem with a preset or an export, or something worth knowing about one.
public struct Diagnostic: Hashable, Sendable, CustomStringConvertible {
  /// How much it matters.
  public enum Severity: String, Sendable {
    /// Nothing is exported.
    case error

    /// The result is probably not what was meant.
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

  /// How much it matters.
  public internal(set) var severity: Severity

  /// The cause, and the fix-it where there is one.
  public let message: String

  /// Where the cause is written, if anywhere.
  public let place: Place?
  private let excerpt: [String]

  package init(_ message: String, severity: Severity = .error) {
    self.init(Problem(message, severity: Problem.Severity(rawValue: severity.rawValue) ?? .error))
  }

  package init(_ problem: Problem) {
    severity = Severity(rawValue: problem.severity.rawValue) ?? .error
    message = problem.message.split(separator: "\n").map(\.printable).joined(separator: "\n")
    place = problem.location.map { Place(file: $0.source.name, line: $0.line, column: $0.column) }
    excerpt = problem.excerpt.map { [$0.line, $0.marks] } ?? []
  }

  /// As a compiler prints it: the place and the cause, then the line with the place underlined.
  public var description: String {
    let message: String = message.replacing("\n", with: "\n  ")
    guard let place else { return "retroreel: \(severity.rawValue): \(message)" }
    let number: String = "  \(place.line)"
    let shown: [String] = zip([number, String(repeating: " ", count: number.count)], excerpt).map { "\n\($0) | \($1)" }
    return "\(place.file.printable):\(place.line):\(place.column): \(severity.rawValue): \(message)" + shown.joined()
  }
}
