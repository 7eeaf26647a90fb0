/// What reading a value needs besides the value.
package protocol ReadingContext: SendableMetatype {
  var log: ProblemLog { get }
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
    // A file with hundreds of errors is not worth reading on, at the price of a suggestion for each.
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
      if !count.contains(items.count) || count.upperBound == .max, let problem = Self.decimalComma(among: items) {
        throw problem
      }
      guard count.contains(items.count) else { throw node.mismatch(expecting: Self.describeList(count)) }
      let values: [Value] = items.compactMap { attempt($0, context) }
      guard values.count == items.count else { throw AlreadyReported() }
      return values
    }
  }

  private static func describeList(_ count: ClosedRange<Int>) -> String {
    switch (count.lowerBound, count.upperBound) {
    case (0, .max): "a list"
    case (let least, .max): "a list of at least \(least)"
    case (let least, let most): least == most ? "a list of \(least)" : "a list of \(least) to \(most)"
    }
  }

  /// `[0, 0,5, 1]` is ambiguous, where `[0,0,5,1]` is only compact.
  private static func decimalComma(among items: [Node]) -> Problem? {
    let pairs: [(Node, Node)] = Array(zip(items, items.dropFirst()))
    let isSpaced: Bool = pairs.contains {
      $1.location.line == $0.location.line && $1.location.column > $0.location.column + $0.location.length + 1
    }
    return isSpaced ? pairs.lazy.compactMap { $0.decimalComma(before: $1) }.first : nil
  }
}

extension ValueKind where Value == String {
  package static var text: Self {
    Self(.text) { node, context in
      if let problem = node.textCutByComment { context.log.report(problem) }
      return try node.text(expecting: "text")
    }
  }
}

extension ValueKind where Value == Node {
  /// The tree as it is, for a key that is read later or elsewhere.
  package static func unread(_ form: Form) -> Self { Self(form) { node, _ in node } }
}

extension ValueKind where Value == Bool {
  package static var boolean: Self {
    Self(.boolean) { node, _ in
      guard let value = node.boolean else { throw node.mismatch(expecting: "true or false") }
      return value
    }
  }
}

extension ValueKind where Value: CaseIterable & RawRepresentable<String> & Sendable {
  package static func choice(_ noun: String) -> Self { word(noun, Value.allCases.map { ($0.rawValue, $0) }) }
}

extension ValueKind where Value: Sendable {
  package static func word(_ noun: String, _ entries: [(name: String, value: Value)]) -> Self {
    let vocabulary = Vocabulary(entries)
    return Self(.choice(vocabulary.names)) { node, _ in try vocabulary.value(named: node, noun: noun) }
  }
}

extension Node {
  package var boolean: Bool? {
    switch text.map(Spelling.key) {
    case "true", "yes", "on": true
    case "false", "no", "off": false
    default: nil
    }
  }
}
