import ReelSchema
import ReelTemplates

extension ValueType<String, String> {
  package static let text: Self = Self(.text) { node, context in
    if let problem = YAMLPitfalls.textCutByComment(node) { context.log.report(problem) }
    return try node.text(expecting: "text")
  }

  package static let fileName: Self = Self(.text) { node, _ in try node.text(expecting: "a file's name") }
}

extension ValueType<Node, Node> {
  /// The tree as it is, for a key that edits a document.
  package static func node(_ form: Form) -> Self { Self(form) { node, _ in node } }
}

extension ValueType<[Override], [Override]> {
  package static let overrides: Self = Self(.dictionary(.anything)) { node, _ in
    try node.entries(expecting: "a map of keys and values")
  }
}

extension ValueType<Bool, Bool> {
  package static let boolean: Self = Self(.boolean) { node, _ in
    guard let value = node.boolean else { throw node.mismatch(expecting: "true or false") }
    return value
  }
}

extension ValueType<Double, Double> {
  package static func number(
    _ range: ClosedRange<Double>, units: [Unit] = [], form: Form? = nil, expecting expected: String = "a number"
  ) -> Self {
    Self(form ?? .number(range)) { node, _ in
      try node.number(in: range, units: units, expecting: expected)
    } lower: {
      try $1.checked($0, in: range)
    }
  }
}

extension ValueType<Int, Int> {
  package static func integer(_ range: ClosedRange<Int>) -> Self {
    let bounds: ClosedRange<Double> = Double(range.lowerBound)...Double(range.upperBound)
    return Self(.integer(range)) { node, _ in
      guard let whole = Int(exactly: try node.number(in: bounds, expecting: "a whole number")) else {
        throw node.mismatch(expecting: "a whole number")
      }
      return whole
    } lower: { number, context in
      _ = try context.checked(Double(number), in: bounds)
      return number
    }
  }
}

extension ValueType where Lowered == Written {
  /// One of some words.
  package static func word(_ noun: String, _ entries: [(name: String, value: Written)]) -> Self {
    let vocabulary = Vocabulary(entries)
    return Self(.choice(vocabulary.names)) { node, _ in try vocabulary.value(named: node, noun: noun) }
  }
}

/// An enum whose cases are the words that a preset uses.
package typealias Choice = CaseIterable & RawRepresentable<String> & Hashable & Sendable

extension ValueType where Written: Choice, Lowered: Choice {
  /// A case of a public enum, which lowers to the scene's case of that name.
  package static func choice(_ noun: String, aliases: [(name: String, value: Written)] = []) -> Self {
    let words: ValueType<Written, Written> = .word(noun, Written.allCases.map { ($0.rawValue, $0) } + aliases)
    let counterparts: [Written: Lowered] = Written.allCases.reduce(into: [:]) {
      $0[$1] = Lowered(rawValue: $1.rawValue)
    }
    return words.then { value, context in
      guard let lowered = counterparts[value] else { throw context.problem("this \(noun) cannot be drawn") }
      return lowered
    }
  }
}
