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
