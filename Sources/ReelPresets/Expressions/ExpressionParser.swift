import ReelSchema

/// Reads a text's `${…}` parts, by recursive descent.
struct ExpressionParser {
  enum Part {
    case text(String)

    /// With the offset of its `$`, in Unicode scalars.
    case expression(Expression, offset: Int)
  }

  private static let mostLevels: Int = 32

  /// From the loosest to the tightest.
  private static let precedences: [[Expression.Operator]] = [[.add, .subtract], [.multiply, .divide, .remainder]]

  private let scalars: [Unicode.Scalar]
  private var position: Int = 0

  static func parts(of text: String) throws -> [Part] {
    var parser = ExpressionParser(scalars: Array(text.unicodeScalars))
    var parts: [Part] = []
    while parser.position < parser.scalars.count {
      let start: Int = parser.position
      while parser.position < parser.scalars.count, !parser.isAtOpening { parser.position += 1 }
      if parser.position > start { parts.append(.text(parser.text(from: start))) }
      guard parser.isAtOpening else { break }
      let offset: Int = parser.position
      parser.position += 2
      parts.append(.expression(try parser.chain(precedence: 0, level: 0), offset: offset))
      try parser.expect("}", or: "an operator or '}'")
    }
    return parts
  }

  private var isAtOpening: Bool { scalars[position...].starts(with: ["$", "{"]) }

  private mutating func chain(precedence: Int, level: Int) throws -> Expression {
    guard precedence < Self.precedences.count else { return try operand(level: level) }
    let first: Expression = try chain(precedence: precedence + 1, level: level)
    var rest: [(Expression.Operator, Expression)] = []
    while let sign = next().flatMap({ Expression.Operator(rawValue: Character($0)) }),
      Self.precedences[precedence].contains(sign)
    {
      position += 1
      rest.append((sign, try chain(precedence: precedence + 1, level: level)))
    }
    return rest.isEmpty ? first : .chain(first, rest)
  }

  private mutating func operand(level: Int) throws -> Expression {
    guard level <= Self.mostLevels else {
      throw failure("this is nested deeper than the limit of \(Self.mostLevels) levels")
    }
    if take("-") { return .negated(try operand(level: level + 1)) }
    if take("(") {
      let inner: Expression = try chain(precedence: 0, level: level + 1)
      try expect(")", or: "an operator or ')'")
      return inner
    }
    if next() == "$" { throw failure("inside ${...} a variable has no '$'") }
    let start: Int = position
    let word: String = word()
    guard let first = word.first else { throw failure("expected a number, a name or '('") }
    guard first.isLetter || first == "_" else {
      guard let number = Double(typed: word) else {
        throw Expression.Failure(cause: "\(word.quoted) is no number; a unit goes after the '}'", offset: start)
      }
      return .number(number)
    }
    guard take("(") else {
      return .variable(word.split(separator: ".", omittingEmptySubsequences: false).map(String.init))
    }
    guard let function = Expression.Function(rawValue: word) else {
      throw Expression.Failure(
        cause: Spelling.unknown("function", word, among: Expression.Function.allCases.map(\.rawValue)), offset: start)
    }
    var arguments: [Expression] = []
    repeat { arguments.append(try chain(precedence: 0, level: level + 1)) } while take(",")
    try expect(")", or: "an operator, ',' or ')'")
    guard function.argumentCounts.contains(arguments.count) else {
      let count: String = function.argumentCounts.upperBound == 1 ? "one number" : "two numbers or more"
      throw Expression.Failure(cause: "\(word.quoted) takes \(count)", offset: start)
    }
    return .call(function, arguments)
  }

  /// A name with its dots, or a number with its exponent.
  private mutating func word() -> String {
    let start: Int = position
    while position < scalars.count {
      let character = Character(scalars[position])
      let isExponentSign: Bool =
        position > start && "+-".contains(character) && "eE".unicodeScalars.contains(scalars[position - 1])
        && Character(scalars[start]).isNumber
      guard character.isLetter || character.isNumber || "_.".contains(character) || isExponentSign else { break }
      position += 1
    }
    return text(from: start)
  }

  private func text(from start: Int) -> String { String(String.UnicodeScalarView(scalars[start..<position])) }

  /// After any white space.
  private mutating func next() -> Unicode.Scalar? {
    while position < scalars.count, scalars[position].properties.isWhitespace { position += 1 }
    return scalars[position...].first
  }

  private mutating func take(_ mark: Unicode.Scalar) -> Bool {
    guard next() == mark else { return false }
    position += 1
    return true
  }

  private mutating func expect(_ mark: Unicode.Scalar, or expected: String) throws {
    guard take(mark) else { throw failure("expected \(expected)") }
  }

  private func failure(_ cause: String) -> Expression.Failure { Expression.Failure(cause: cause, offset: position) }
}
