extension Node {
  package func problem(_ message: String, severity: Diagnostic.Severity = .error) -> Diagnostic {
    Diagnostic(message, at: location, severity: severity)
  }

  package func note(_ message: String) -> Diagnostic { problem(message, severity: .note) }

  /// "expected a number, but found a list".
  package func mismatch(expecting expected: String) -> Diagnostic {
    if case .unresolved(_, let cause) = content { return cause }
    let found: String =
      switch content {
      case .scalar(let text, _): text.isEmpty ? "nothing" : text.quoted
      case .list(let items): "a list of \(items.count)"
      case .map: "a map"
      case .unresolved, .discarded: "a faulty value"
      }
    return problem("expected \(expected), but found \(found)")
  }

  /// The problem with this key, when `first` has already said the same.
  package func repeating(_ first: Node) -> Diagnostic {
    let place: String = first.location.source === location.source ? "" : " of \(first.location.source.name)"
    return problem(
      "the key \((text ?? "").quoted) is given twice, here and on line \(first.location.line)\(place); keep one")
  }

  /// Throws for what stands in place of a value with a problem.
  package func checkResolved() throws {
    if case .unresolved(_, let cause) = content { throw cause }
    guard !isDiscarded else { throw AlreadyReported() }
  }

  package func text(expecting expected: @autoclosure () -> String) throws -> String {
    try checkResolved()
    guard let text, !isBlank else { throw mismatch(expecting: expected()) }
    return text
  }

  /// A list whose items are all commented out is an empty one.
  package func items(expecting expected: @autoclosure () -> String) throws -> [Node] {
    try checkResolved()
    guard let items = items ?? (isBlank ? [] : nil) else { throw mismatch(expecting: expected()) }
    return items
  }

  package func entries(expecting expected: @autoclosure () -> String) throws -> [Entry] {
    try checkResolved()
    guard let entries = entries ?? (isBlank ? [] : nil) else { throw mismatch(expecting: expected()) }
    return entries
  }

  package var boolean: Bool? {
    switch text.map(Spelling.key) {
    case "true", "yes", "on": true
    case "false", "no", "off": false
    default: nil
    }
  }

  /// The name, as a `Spelling.key`, and the arguments of text such as `rgb(1, 2, 3)`.
  package var call: (name: String, arguments: [Node])? {
    guard let text = text?.trimmed, text.hasSuffix(")"), let open = text.firstIndex(of: "(") else { return nil }
    let words: [Substring] = text[open...].dropFirst().dropLast().split { $0 == "," || $0 == "/" || $0.isWhitespace }
    return (Spelling.key(text[..<open]), words.map { Node(.scalar(String($0), isPlain: true), at: location) })
  }

  /// Where one Unicode scalar of this node's text was typed, also if the text is quoted or folded over several lines.
  ///
  /// Quoting and folding change only white space, so the place is found by counting what is not white space.
  package func location(ofScalar offset: Int) -> Location {
    let scalars: String.UnicodeScalarView = (text ?? "").unicodeScalars
    let visible: [Unicode.Scalar] = scalars.prefix(offset + 1).filter { !$0.properties.isWhitespace }
    let isPastEnd: Bool = offset >= scalars.count
    var matched: Int = 0
    var last: Location = location
    for number in location.line...max(location.line, location.source.lineCount) {
      let line: Substring = location.source.line(number)
      let skipped: Int = number == location.line ? location.column - 1 : 0
      for (index, scalar) in line.unicodeScalars.enumerated().dropFirst(skipped) {
        guard matched < visible.count else { return last }
        guard scalar == visible[matched] else { continue }
        matched += 1
        last = Location(location.source, line: number, column: index + (isPastEnd ? 2 : 1))
      }
    }
    return matched == visible.count ? last : location
  }
}
