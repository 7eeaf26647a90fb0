import ReelSchema

/// The named values that a part of a preset can see.
struct Scope {
  /// That a path leads nowhere.
  struct Absence: Error {
    let cause: String

    /// The value that lacks the key; nil if the name itself is unknown.
    var holder: Node?

    /// Whether something of nearly that name is there.
    let looksLikeTypo: Bool

    init(_ noun: String, _ word: String, among candidates: [String], in holder: Node? = nil) {
      cause = Spelling.unknown(noun, word, among: candidates)
      looksLikeTypo = cause.hasSuffix("?")
      self.holder = holder
    }
  }

  /// The items and indices of the repeats around it. They have been read already.
  private(set) var locals: [String: Node] = [:]

  var isInsideRepeat: Bool { !locals.isEmpty }

  /// `name` is that of the item; nil for `item` and `index`.
  func repeating(_ item: Node, index: Node, as name: String?) -> Scope {
    var inner: Scope = self
    inner.locals[name ?? "item"] = item
    inner.locals[name.map { $0 + "Index" } ?? "index"] = index
    return inner
  }
}

extension Node {
  /// What some keys or indices lead to. A part of a literal is literal.
  func value(at path: ArraySlice<String>) throws -> Node {
    var (value, isInsideLiteral): (Node, Bool) = (self, isLiteral)
    for key in path {
      guard !value.isDiscarded else { throw AlreadyReported() }
      let item: Node? = Int(key).flatMap { $0 < 0 ? nil : value.items?.dropFirst($0).first }
      guard let inner = item ?? value.entries?.first(where: { $0.name == key })?.value else {
        let indices: [String] = value.items.map { $0.isEmpty ? [] : ["0 to \($0.count - 1)"] } ?? []
        throw Scope.Absence(
          value.items == nil ? "key" : "index", key, among: value.entries?.prefix(100).map(\.name) ?? indices, in: value
        )
      }
      (value, isInsideLiteral) = (inner, isInsideLiteral || inner.isLiteral)
    }
    return isInsideLiteral ? value.literal : value
  }
}
