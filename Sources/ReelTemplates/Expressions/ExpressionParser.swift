import ReelSchema

/// Reads a text's `${…}` parts, by recursive descent.
struct ExpressionParser {
  struct Part {
    /// As it is written.
    let text: String

    /// Of its start, in Unicode scalars.
    let offset: Int

    /// Nil for plain text.
    var expression: Result<Expression, Expression.Failure>?
  }

  private static let maxLevels: Int = 32

  /// A text of nothing but openings would otherwise be read to its end once for each.
  private static let maxFailures: Int = 20

  /// From the loosest to the tightest. `not` binds between the second and the third.
  private static let precedences: [[Expression.Operator]] = [
    [.or], [.and], [.atMost, .atLeast, .less, .greater, .equal, .unequal], [.add, .subtract],
    [.multiply, .divide, .remainder],
  ]
  private static let precedenceOfNot: Int = 2

  private let scalars: [Unicode.Scalar]
  private var position: Int = 0

  static func parts(of text: String) -> [Part] {
    var parser = ExpressionParser(scalars: Array(text.unicodeScalars))
    var (parts, failureCount): ([Part], Int) = ([], 0)
    while parser.position < parser.scalars.count {
      let start: Int = parser.position
      var expression: Result<Expression, Expression.Failure>?
      if parser.isAtOpening, failureCount < maxFailures {
        parser.position += 2
        do {
          expression = .success(try parser.enclosed(by: "}", level: 0))
        } catch {
          (expression, parser.position, failureCount) = (.failure(error), start + 2, failureCount + 1)
        }
      } else {
        repeat { parser.position += 1 } while parser.position < parser.scalars.count && !parser.isAtOpening
      }
      parts.append(Part(text: parser.text(from: start), offset: start, expression: expression))
    }
    return parts
  }

  private var isAtOpening: Bool { scalars[position...].starts(with: ["$", "{"]) }

  private mutating func enclosed(by closing: String, level: Int) throws(Expression.Failure) -> Expression {
    let inner: Expression = try chain(precedence: 0, level: level)
    guard take(closing) else { throw failure("expected an operator or '\(closing)'") }
    return inner
  }

  private mutating func chain(precedence: Int, level: Int) throws(Expression.Failure) -> Expression {
    guard precedence < Self.precedences.count, level <= Self.maxLevels else { return try operand(level: level) }
    if precedence == Self.precedenceOfNot, takeNot() {
      return .not(try chain(precedence: precedence, level: level + 1))
    }
    let first: Expression = try chain(precedence: precedence + 1, level: level)
    var rest: [(Expression.Operator, Expression)] = []
    while let sign = Self.precedences[precedence].first(where: { take($0.rawValue) }) {
      rest.append((sign, try chain(precedence: precedence + 1, level: level)))
    }
    return rest.isEmpty ? first : .chain(first, rest)
  }

  private mutating func operand(level: Int) throws(Expression.Failure) -> Expression {
    guard level <= Self.maxLevels else {
      throw failure("this is nested deeper than the limit of \(Self.maxLevels) levels")
    }
    if take("-") { return .negated(try operand(level: level + 1)) }
    if take("(") { return try enclosed(by: ")", level: level + 1) }
    if next() == "$" { throw failure("inside ${...} a variable has no '$'") }
    let start: Int = position
    if let quote = next(), quote == "'" || quote == "\"" {
      guard let end = scalars[(start + 1)...].firstIndex(of: quote) else { throw failure("this quote is never closed") }
      position = end
      defer { position += 1 }
      return .text(text(from: start + 1))
    }
    let word: String = word()
    guard let first = word.first else { throw failure("expected a number, a name or '('") }
    guard first.isLetter || first == "_" else {
      guard let number = Double(typed: word) else {
        throw Expression.Failure(cause: "\(word.quoted) is no number; a unit goes after the '}'", offset: start)
      }
      return .number(number)
    }
    return try take("(") ? call(word, at: start, level: level) : variable(word, level: level)
  }

  private mutating func variable(_ word: String, level: Int) throws(Expression.Failure) -> Expression {
    let names: [Substring] = word.split(separator: ".", omittingEmptySubsequences: false)
    var steps: [Expression] = names.dropFirst().map { .text(String($0)) }
    while take("[") {
      steps.append(try enclosed(by: "]", level: level + 1))
      if next() == "." { steps += self.word().split(separator: ".").map { .text(String($0)) } }
    }
    return .variable(String(names[0]), steps)
  }

  private mutating func call(_ name: String, at start: Int, level: Int) throws(Expression.Failure) -> Expression {
    guard let function = Expression.Function(rawValue: name) else {
      throw Expression.Failure(
        cause: Spelling.unknown("function", name, among: Expression.Function.allCases.map(\.rawValue)), offset: start)
    }
    var arguments: [Expression] = []
    repeat { arguments.append(try chain(precedence: 0, level: level + 1)) } while take(",")
    guard take(")") else { throw failure("expected an operator, ',' or ')'") }
    guard function.argumentCounts.contains(arguments.count) else {
      throw Expression.Failure(
        cause: "\(name.quoted) takes \(function.argumentCounts.upperBound.counting("argument"))", offset: start)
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
      guard character.isPartOfName || character == "." || isExponentSign else { break }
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

  /// A sign, or a whole word.
  private mutating func take(_ token: String) -> Bool {
    guard next() != nil, scalars[position...].starts(with: token.unicodeScalars) else { return false }
    let end: Int = position + token.utf8.count
    if token.first?.isLetter == true, scalars[end...].first.map(Character.init)?.isPartOfName == true { return false }
    position = end
    return true
  }

  /// With no operand after it, `not` is a variable's name.
  private mutating func takeNot() -> Bool {
    let start: Int = position
    if take("not"), let following = next(), !"}).,[*/%+".unicodeScalars.contains(following) { return true }
    position = start
    return false
  }

  private func failure(_ cause: String) -> Expression.Failure { Expression.Failure(cause: cause, offset: position) }
}

extension Character {
  var isPartOfName: Bool { isLetter || isNumber || self == "_" }
}
