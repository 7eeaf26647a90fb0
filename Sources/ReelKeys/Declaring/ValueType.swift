import ReelSchema

/// A type of value: its form in a file, how that is decoded into the description, and how that is checked and lowered.
///
/// Lowering checks every value, since Swift code can set any. Decoding refuses what it can, where it can show the text.
package struct ValueType<Written: Equatable & Sendable, Lowered>: Sendable {
  package let form: Form
  private let decoder: @Sendable (Node, Decoding) throws -> Written
  private let lowerer: @Sendable (Written, Lowering) throws -> Lowered

  package init(
    _ form: Form, decode: @escaping @Sendable (Node, Decoding) throws -> Written,
    lower: @escaping @Sendable (Written, Lowering) throws -> Lowered
  ) {
    self.form = form
    decoder = decode
    lowerer = lower
  }

  /// A type whose every value is valid, and means the same everywhere.
  package init(_ form: Form, decode: @escaping @Sendable (Node, Decoding) throws -> Written) where Lowered == Written {
    self.init(form, decode: decode) { value, _ in value }
  }

  package func decode(_ node: Node, _ context: Decoding) throws -> Written {
    if case .unresolved(let text, let cause) = node.content, form.takesText {
      context.log.report(
        Diagnostic("\(cause.message)\nthe expression stays as it is written", at: cause.location, severity: .warning))
      return try decoder(Node(.scalar(text, isPlain: false), at: node.location), context)
    }
    try node.checkResolved()
    return try decoder(node.isCell && !form.takesText ? node.numeral() : node, context)
  }

  package func lower(_ value: Written, _ context: Lowering) throws -> Lowered { try lowerer(value, context) }

  /// Lowers a string that Swift code gave as a value of this type, such as `"#0A84FF"`.
  package func lower(literal text: String, _ context: Lowering) throws -> Lowered {
    let log = DiagnosticLog()

    let value: Written? = log.attempt { try decode(Node(text), Decoding(log: log)) }
    for problem in log.diagnostics { context.report(problem.severity, problem.message) }
    guard let value else { throw AlreadyReported() }
    return try lower(value, context)
  }

  package func map<Result>(_ change: @escaping @Sendable (Lowered) -> Result) -> ValueType<Written, Result> {
    then { value, _ in change(value) }
  }

  /// The same, with a further step of lowering.
  package func then<Result>(_ step: @escaping @Sendable (Lowered, Lowering) throws -> Result) -> ValueType<
    Written, Result
  > {
    ValueType<Written, Result>(form, decode: decoder) { try step(lower($0, $1), $1) }
  }

  /// The same, lowered only once its owner knows more, such as the size that it fills.
  package var deferred: ValueType<Written, Deferred<Lowered>> {
    ValueType<Written, Deferred<Lowered>>(form, decode: decoder) { value, context in
      Deferred(context: context) { try lower(value, $0) }
    }
  }

  /// The same, with percentages as shares of the parent's size.
  package var inParent: Self {
    Self(form, decode: decoder) { value, context in try lower(value, context.with { $0.size = $0.layout.parentSize }) }
  }

  /// A list of these. Every item's problems are reported. `adjust` may change the context by an item's index.
  package func list(
    count: ClosedRange<Int> = 0...Int.max, adjust: @escaping @Sendable (inout Lowering, Int) -> Void = { _, _ in }
  ) -> ValueType<[Written], [Lowered]> {
    ValueType<[Written], [Lowered]>(.list(form, count: count)) { node, context in
      try context.log.attemptEach(node.items(count: count)) { try decode($0, context) }
    } lower: { values, context in
      guard count.contains(values.count) else {
        throw context.problem("expected \(count.asList), but found a list of \(values.count)")
      }
      return try context.log.attemptEach(Array(values.indices)) { index in
        try lower(values[index], context[index].with { adjust(&$0, index) })
      }
    }
  }
}

/// A value whose lowering has been put off.
package struct Deferred<Lowered> {
  package let context: Lowering
  fileprivate let work: (Lowering) throws -> Lowered

  package func lower(adjusting change: (inout Lowering) -> Void = { _ in }) throws -> Lowered {
    try work(context.with(change))
  }
}

extension Node {
  /// The items of a list that must be of this length.
  package func items(count: ClosedRange<Int>) throws -> [Node] {
    let items: [Node] = try items(expecting: count.asList)
    if !count.contains(items.count) || count.upperBound == .max, let problem = YAMLPitfalls.decimalComma(among: items) {
      throw problem
    }
    guard count.contains(items.count) else { throw mismatch(expecting: count.asList) }
    return items
  }
}

extension ClosedRange<Int> {
  fileprivate var asList: String {
    switch (lowerBound, upperBound) {
    case (0, .max): "a list"
    case (let least, .max): "a list of at least \(least)"
    case (let least, let most): least == most ? "a list of \(least)" : "a list of \(least) to \(most)"
    }
  }
}
