/// Named values that are found by any spelling of their names.
package struct Vocabulary<Value: Sendable>: Sendable {
  package let names: [String]
  private let values: [String: Value]

  /// Where a name comes twice, the later value stands.
  package init(_ entries: [(name: String, value: Value)]) {
    var seen: Set<String> = []
    names = entries.map(\.name).filter { seen.insert($0).inserted }
    values = Dictionary(entries.map { (Spelling.key($0.name), $0.value) }) { $1 }
  }

  package subscript(word: some StringProtocol) -> Value? { values[Spelling.key(word)] }

  /// The value that a node names, or a problem with the nearest name.
  package func value(named node: Node, noun: String) throws -> Value {
    let word: String = try node.text(expecting: "a \(noun)")
    guard let value = self[word] else { throw node.problem(Spelling.unknown(noun, word, among: names)) }
    return value
  }
}
