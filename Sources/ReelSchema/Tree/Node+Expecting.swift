extension Node {
  package func problem(_ message: String, severity: Problem.Severity = .error) -> Problem {
    Problem(message, at: location, severity: severity)
  }

  package func note(_ message: String) -> Problem { problem(message, severity: .note) }

  /// "expected a number, but found a list".
  package func mismatch(expecting expected: String) -> Problem {
    let found: String =
      switch content {
      case .scalar(let text, _): text.isEmpty ? "nothing" : text.quoted
      case .list(let items): "a list of \(items.count)"
      case .map: "a map"
      }
    return problem("expected \(expected), but found \(found)")
  }

  /// The problem with this key, when `first` has already said the same.
  func repeating(_ first: Node) -> Problem {
    let place: String = first.location.source === location.source ? "" : " of \(first.location.source.name)"
    return problem(
      "the key \((text ?? "").quoted) is given twice, here and on line \(first.location.line)\(place); keep one")
  }

  /// Throws if this map has the key `other` and one of `names`.
  package func refuse(_ names: String..., beside other: String) throws {
    guard self[other] != nil else { return }
    for name in names {
      guard let value = self[name] else { continue }
      throw value.problem("\(name.quoted) does not go with \(other.quoted); remove one of them")
    }
  }

  package func text(expecting expected: @autoclosure () -> String) throws -> String {
    guard let text, !isBlank else { throw mismatch(expecting: expected()) }
    return text
  }

  /// A list whose items are all commented out is an empty one.
  package func items(expecting expected: @autoclosure () -> String) throws -> [Node] {
    guard let items = items ?? (isBlank ? [] : nil) else { throw mismatch(expecting: expected()) }
    return items
  }

  package func entries(expecting expected: @autoclosure () -> String) throws -> [Entry] {
    guard let entries = entries ?? (isBlank ? [] : nil) else { throw mismatch(expecting: expected()) }
    return entries
  }
}
