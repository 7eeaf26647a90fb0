import ReelSchema

/// Works out the expressions of one scalar.
struct Evaluation {
  /// A value that is not of the type that an expression needs.
  struct Mismatch: Error {
    let problem: Diagnostic
  }

  /// A variable keeps its node, and so its type and its place.
  enum Value {
    case number(Double)
    case node(Node)
  }

  /// The scalar, and the place of what is computed from it.
  let source: Node
  let location: Location
  let columns: Columns
  let variable: (String) throws -> Node

  func value(of expression: Expression) throws -> Value {
    let result: Double
    switch expression {
    case .text(let text):
      return .node(computed(text))
    case .variable(let name, let steps):
      return .node(try variable(name).value(at: steps.map(key), columns: columns))
    case .call(.if, let arguments):
      return try value(of: arguments[holds(arguments[0]) ? 1 : 2])
    case .number(let number):
      result = number
    case .negated(let inner):
      result = -(try number(of: value(of: inner), from: inner))
    case .not(let inner):
      result = try holds(inner) ? 0 : 1
    case .chain(let first, let rest):
      result = try chain(first, rest)
    case .call(let function, let arguments):
      result = try call(function, with: arguments)
    }
    guard result.isFinite else { throw Expression.Failure(cause: "this number overflows") }
    // Adding 0 turns -0 into 0.
    return .number(result + 0)
  }

  /// Alone, a number keeps all but the last digits, which hold the rounding errors: `0.1 + 0.2` is the same as `0.3`.
  func text(of value: Value, from expression: Expression, isAlone: Bool = false) throws -> String {
    switch value {
    case .node(let node):
      guard let text = node.text else { throw mismatch(node, from: expression, expecting: "text or a number") }
      return node.isNull ? "" : text
    case .number(let number):
      if let whole = Int(exactly: number) { return String(whole) }
      let short: String = number.plain
      return !isAlone || abs((Double(short) ?? 0) - number) <= 4 * number.ulp ? short : number.description
    }
  }

  func computed(_ text: String, isPlain: Bool = false) -> Node {
    Node(.scalar(text, isPlain: isPlain), at: location, isLiteral: true)
  }

  private func key(_ step: Expression) throws -> String {
    if case .text(let key) = step { key } else { try text(of: value(of: step), from: step) }
  }

  private func chain(_ first: Expression, _ rest: [(Expression.Operator, Expression)]) throws -> Double {
    // The right side of `and` and `or` is looked at only if it decides, so that the left can guard it.
    if rest[0].0 == .and { return try holds(first) && rest.allSatisfy { try holds($1) } ? 1 : 0 }
    if rest[0].0 == .or { return try holds(first) || rest.contains { try holds($1) } ? 1 : 0 }
    var left: Value = try value(of: first)
    for (sign, operand) in rest {
      let right: Value = try value(of: operand)
      if sign == .equal || sign == .unequal, try !isNumber(left, first) || !isNumber(right, operand) {
        let isEqual: Bool = try text(of: left, from: first) == text(of: right, from: operand)
        left = .number(isEqual == (sign == .equal) ? 1 : 0)
      } else {
        left = .number(try sign.apply(number(of: left, from: first), number(of: right, from: operand)))
      }
    }
    return try number(of: left, from: first)
  }

  private func call(_ function: Expression.Function, with arguments: [Expression]) throws -> Double {
    let first: Value = try value(of: arguments[0])
    guard [.min, .max, .sum, .count].contains(function), arguments.count == 1 else {
      let others: [Double] = try arguments.dropFirst().map { try number(of: value(of: $0), from: $0) }
      return try function.apply(to: [number(of: first, from: arguments[0])] + others)
    }
    guard case .node(let list) = first else {
      throw Expression.Failure(cause: "\(function.rawValue.quoted) takes a list, or two numbers or more")
    }
    guard let items = list.items else { throw mismatch(list, from: arguments[0], expecting: "a list") }
    guard function != .count else { return Double(items.count) }
    return try columns.result(of: function, over: list) {
      // As in a spreadsheet, an empty cell is no number, and no mistake.
      try function.apply(
        to: items.filter { $0.text != "" && !$0.isNull }.map { try number(of: .node($0), from: arguments[0]) })
    }
  }

  private func holds(_ expression: Expression) throws -> Bool {
    switch try value(of: expression) {
    case .number(let number): number != 0
    case .node(let node): node.holds
    }
  }

  /// Text in quotes is compared as text, so '007' is not 7.
  private func isNumber(_ value: Value, _ expression: Expression) throws -> Bool {
    if case .text = expression { return false }
    guard case .node(let node) = value else { return true }
    return try typedNumber(node) != nil
  }

  private func number(of value: Value, from expression: Expression) throws -> Double {
    switch value {
    case .number(let number):
      return number
    case .node(let node):
      guard let number = try typedNumber(node) else { throw mismatch(node, from: expression, expecting: "a number") }
      return number
    }
  }

  private func typedNumber(_ node: Node) throws -> Double? {
    do {
      return try node.numeral().text.flatMap { Double(typed: $0) }.flatMap { $0.isFinite ? $0 : nil }
    } catch {
      throw Mismatch(problem: error)
    }
  }

  private func mismatch(_ value: Node, from expression: Expression, expecting expected: String) -> any Error {
    var subject: String = "the expression"
    if case .variable(let name, let steps) = expression {
      let keys: [String] = steps.map { (try? key($0)) ?? "?" }
      subject = ([name] + keys).joined(separator: ".").quoted
    }
    let problem: Diagnostic = value.mismatch(expecting: "\(expected) for \(subject) on \(source.location.lineName)")
    return value.isDiscarded ? AlreadyReported() : Mismatch(problem: problem)
  }
}

extension Node {
  /// Whether it counts as true: it is not false, 0, null or empty.
  var holds: Bool {
    if case .unresolved = content { return true }
    guard let text else { return !content.children.isEmpty }
    let isFalse: Bool = plainText == nil && !isCell ? text == "false" : boolean == false
    return !isFalse && !isNull && !text.isEmpty && Double(typed: (try? numeral())?.text ?? text) != 0
  }
}

extension Location {
  /// For a message about another place.
  var lineName: String { "line \(line) of \(source.name.quoted)" }
}
