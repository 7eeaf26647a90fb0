/// What reading a value needs besides the value.
package protocol ReadingContext: SendableMetatype {
  var log: ProblemLog { get }
  /// For words that people bring from elsewhere, the keys that they may mean.
  static var synonyms: Vocabulary<[String]> { get }
}

/// A type of value: how it is written, and how it is read.
package struct ValueKind<Value, Context: ReadingContext>: Sendable {
  package let form: Form
  private let reader: @Sendable (Node, Context) throws -> Value

  package init(_ form: Form, read: @escaping @Sendable (Node, Context) throws -> Value) {
    self.form = form
    reader = read
  }

  package func read(_ node: Node, _ context: Context) throws -> Value {
    guard !node.isDiscarded else { throw AlreadyReported() }
    return try reader(node, context)
  }

  /// The value, or nil once its problem is in the log.
  package func attempt(_ node: Node?, _ context: Context) -> Value? {
    guard !context.log.isHopeless else { return nil }
    return node.flatMap { node in context.log.attempt { try read(node, context) } }
  }

  package func map<Result>(_ change: @escaping @Sendable (Value) -> Result) -> ValueKind<Result, Context> {
    ValueKind<Result, Context>(form) { change(try read($0, $1)) }
  }

  package var optional: ValueKind<Value?, Context> { map { $0 } }

  /// A list of these. Every item's problems are reported.
  package func list(count: ClosedRange<Int> = 0...Int.max) -> ValueKind<[Value], Context> {
    ValueKind<[Value], Context>(.list(form, count: count)) { node, context in
      let items: [Node] = try node.items(expecting: Self.describeList(count))
      if !count.contains(items.count) || count.upperBound == .max, let problem = Slips.decimalComma(among: items) {
        throw problem
      }
      guard count.contains(items.count) else { throw node.mismatch(expecting: Self.describeList(count)) }
      return try context.log.attemptEach(items) { try read($0, context) }
    }
  }

  private static func describeList(_ count: ClosedRange<Int>) -> String {
    switch (count.lowerBound, count.upperBound) {
    case (0, .max): "a list"
    case (let least, .max): "a list of at least \(least)"
    case (let least, let most): least == most ? "a list of \(least)" : "a list of \(least) to \(most)"
    }
  }
}
