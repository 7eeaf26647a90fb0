/// A value of a YAML or JSON document, with its place. Scalars stay as written: only a key's type gives them meaning.
package final class Node: Equatable, Sendable {
  package enum Content: Equatable, Sendable {
    /// A plain scalar is one without quotes.
    case scalar(String, isPlain: Bool)
    case list([Node])
    case map([Entry])

    /// Text in which an expression could not be read, or names nothing. Only a key that takes any text can use it.
    case unresolved(String, Diagnostic)

    /// In place of a value whose problem is in the log already.
    case discarded
  }

  package struct Entry: Equatable, Sendable {
    package let key: Node
    package var value: Node

    package init(key: Node, value: Node) {
      self.key = key
      self.value = value
    }

    package var name: String { key.text ?? "" }
  }

  package let content: Content
  package let location: Location

  /// Whether no variable or expression is read in it: it is data, or has been read already.
  package let isLiteral: Bool

  /// The names that it brings from a manifest, which win over those of the preset that reads it.
  package let bindings: [String: Node]?

  /// The values here and below, counting a shared one each time.
  let valueCount: Int32
  let levels: Int32

  /// Whether any text here or below has one, and so may name a variable.
  package let hasDollarSign: Bool

  package init(_ content: Content, at location: Location, isLiteral: Bool = false, bindings: [String: Node]? = nil) {
    self.bindings = bindings
    self.isLiteral = isLiteral
    self.content = content
    self.location = location
    let children: [Node] = content.children
    valueCount = Int32(clamping: children.reduce(1) { $0 + Int($1.valueCount) })
    hasDollarSign =
      if case .scalar(let text, _) = content { text.utf8.contains(UInt8(ascii: "$")) } else {
        children.contains(where: \.hasDollarSign)
      }
    levels =
      switch content {
      case .scalar, .unresolved, .discarded: 0
      case .list, .map: children.reduce(0) { max($0, $1.levels) } + 1
      }
  }

  /// Where they are written makes no difference.
  package static func == (a: Node, b: Node) -> Bool { a === b || a.content == b.content }

  package var text: String? {
    if case .scalar(let text, _) = content { text } else { nil }
  }

  /// Its text, also where that has an expression that stays as it is.
  package var written: String? {
    if case .unresolved(let text, _) = content { text } else { text }
  }

  package var items: [Node]? {
    if case .list(let items) = content { items } else { nil }
  }

  package var entries: [Entry]? {
    if case .map(let entries) = content { entries } else { nil }
  }

  package var isDiscarded: Bool {
    if case .discarded = content { true } else { false }
  }

  /// Nothing was written after the key.
  package var isBlank: Bool { plainText == "" }

  /// `null` or `~`, which stand for a key that is left out.
  package var isNull: Bool { plainText == "null" || plainText == "~" }

  package var plainText: String? {
    if case .scalar(let text, isPlain: true) = content { text } else { nil }
  }

  /// A map's entry for a key in any spelling, even if its value is null.
  package func entry(named name: String) -> Entry? {
    let wanted: String = Spelling.key(name)
    return entries?.first { Spelling.key($0.name) == wanted }
  }

  /// The value of a map's key, in any spelling, unless it is null.
  package subscript(name: String) -> Node? {
    let wanted: String = Spelling.key(name)
    return entries?.first { Spelling.key($0.name) == wanted && !$0.value.isNull }?.value
  }
}

extension Node.Content {
  /// A list's items, or a map's values.
  package var children: [Node] {
    switch self {
    case .scalar, .unresolved, .discarded: []
    case .list(let items): items
    case .map(let entries): entries.map(\.value)
    }
  }
}

extension Node {
  package static let maxLevels: Int = 64

  package static let maxValues: Int = 1_000_000

  /// The node itself, if it is within the limits of a document.
  package func withinLimits() throws -> Node {
    guard levels <= Self.maxLevels else { throw Self.tooDeep(at: location) }
    guard valueCount <= Self.maxValues else { throw Self.tooLarge(at: location) }
    return self
  }

  static func tooDeep(at location: Location) -> Diagnostic {
    Diagnostic("lists and maps are nested deeper than the limit of \(maxLevels) levels", at: location)
  }

  package static func tooLarge(at location: Location) -> Diagnostic {
    Diagnostic(
      "with aliases, variables and repeats filled in, this is more than the limit of \(maxValues.grouped) values",
      at: location)
  }
}
