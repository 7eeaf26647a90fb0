import ReelSchema

/// A scalar that holds variables or expressions.
enum Template {
  /// A value that is not of the type that an expression needs.
  struct Mismatch: Error {
    let problem: Problem
  }

  /// `$name`, or `$name.key.0`.
  case reference([String])

  /// One of those after a further `$`, which stands for itself without that.
  case escaped(String)
  case parts([ExpressionParser.Part])

  /// Nil for plain text.
  init?(_ text: String) throws {
    let name: Substring = text.drop { $0 == "$" }
    let path: [Substring] = name.split(separator: ".", omittingEmptySubsequences: false)
    let isReference: Bool =
      text.hasPrefix("$") && name.first.map { $0.isLetter || $0 == "_" } == true
      && path.allSatisfy { !$0.isEmpty && $0.allSatisfy { $0.isLetter || $0.isNumber || "_-".contains($0) } }
    if isReference {
      self = text.hasPrefix("$$") ? .escaped(String(text.dropFirst())) : .reference(path.map(String.init))
    } else if text.utf8.contains("${".utf8) {
      self = .parts(try ExpressionParser.parts(of: text))
    } else {
      return nil
    }
  }

  /// Whether format 1 had it, and so it is read in any text.
  var isOfFirstFormat: Bool {
    switch self {
    case .reference(let path): path.count == 1
    case .escaped(let text): !text.contains(".")
    case .parts: false
    }
  }

  /// The value of the scalar `node`. One variable alone keeps its type and its place, and anything else becomes text.
  func value(of node: Node, at location: Location, lookUp: ([String]) throws -> Node) throws -> Node {
    func mismatch(_ value: Node, at path: [String], expecting expected: String) -> any Error {
      let name: String = path.joined(separator: ".").quoted
      let problem: Problem = value.mismatch(expecting: "\(expected) for \(name) on \(node.location.lineName)")
      return value.isDiscarded ? AlreadyReported() : Mismatch(problem: problem)
    }
    func number(_ expression: Expression) throws -> Double {
      try expression.number { path in
        let value: Node = try lookUp(path)
        guard let number = value.text.flatMap({ Double(typed: $0) }), number.isFinite else {
          throw mismatch(value, at: path, expecting: "a number")
        }
        return number
      }
    }
    func computed(_ text: String) -> Node { Node(.scalar(text, isPlain: false), at: location, isLiteral: true) }

    switch self {
    case .reference(let path):
      return try lookUp(path)
    case .escaped(let text):
      return Node(.scalar(text, isPlain: false), at: node.location)
    case .parts(let parts):
      if parts.count == 1, case .expression(.variable(let path), _) = parts[0] { return try lookUp(path) }
      let texts: [String] = try parts.map { part in
        switch part {
        case .text(let text):
          return text
        case .expression(.variable(let path), _):
          let value: Node = try lookUp(path)
          guard let text = value.text else { throw mismatch(value, at: path, expecting: "text or a number") }
          return value.isNull ? "" : text
        case .expression(let expression, let offset):
          do {
            return Self.text(of: try number(expression), isAlone: parts.count == 1)
          } catch let failure as Expression.Failure {
            throw Expression.Failure(cause: failure.cause, offset: offset)
          }
        }
      }
      guard texts.reduce(0, { $0 + $1.utf8.count }) <= Self.mostBytes else {
        throw node.problem("written out, this is longer than the limit of \(Self.mostBytes.grouped) bytes")
      }
      return computed(texts.joined())
    }
  }

  private static let mostBytes: Int = 200_000

  /// Alone it keeps all but the last digits, which hold the rounding errors: `0.1 + 0.2` is the same as `0.3`.
  private static func text(of number: Double, isAlone: Bool) -> String {
    if let whole = Int(exactly: number) { return String(whole) }
    let short: String = number.plain
    return !isAlone || abs((Double(short) ?? 0) - number) <= 4 * number.ulp ? short : number.description
  }
}

extension Location {
  /// For a message about another place.
  var lineName: String { "line \(line) of \(source.name.quoted)" }
}
