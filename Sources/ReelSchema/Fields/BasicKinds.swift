extension ValueKind where Value == String {
  package static var text: Self {
    Self(.text) { node, context in
      if let problem = Slips.textCutByComment(node) { context.log.report(problem) }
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

extension ValueKind where Value == Double {
  package static func number(_ range: ClosedRange<Double>, units: [Unit] = []) -> Self {
    Self(.number(range)) { node, _ in try node.number(in: range, units: units) }
  }
}

extension ValueKind where Value == Int {
  package static func integer(_ range: ClosedRange<Int>) -> Self {
    Self(.integer(range)) { node, _ in
      let number: Double = try node.number(
        in: Double(range.lowerBound)...Double(range.upperBound), expecting: "a whole number")
      guard let whole = Int(exactly: number) else { throw node.mismatch(expecting: "a whole number") }
      return whole
    }
  }
}
