/// Things that people type which are valid YAML, but do not mean what was meant.
package enum YAMLPitfalls {
  /// The scalar, or a discarded value once its problem has been reported.
  static func checked(scalar node: Node, log: DiagnosticLog) -> Node {
    guard let text = node.plainText, let first = text.unicodeScalars.first else { return node }
    if ("\u{2018}"..."\u{201E}").contains(first) {
      log.report(node.problem("these curly quotes are not quotes to YAML; type straight ones (\")"))
    } else if text.utf8.contains(UInt8(ascii: "/")), startsForeignComment(text[...]) {
      log.report(node.problem(foreignComment))
    } else {
      return node
    }
    return Node(.discarded, at: node.location)
  }

  package static let nonBreakingSpace: String =
    "there is a non-breaking space on this line or the one before; replace it with an ordinary space"
  static let foreignComment: String =
    "'//' and '/*' do not start a comment here; remove it, use '#', or put the text in quotes"

  static func startsForeignComment(_ text: Substring) -> Bool {
    text.split(whereSeparator: \.isWhitespace).contains { $0.hasPrefix("//") || $0.hasPrefix("/*") }
  }

  /// The warning for text such as `Order #12`, whose end YAML takes for a comment.
  package static func textCutByComment(_ node: Node) -> Diagnostic? {
    let place: Location = node.location
    guard node.plainText?.unicodeScalars.count == place.length, place.column < 1000 else { return nil }
    let line: Substring = place.source.line(place.line)
    let rest: [Unicode.Scalar] = Array(line.unicodeScalars.dropFirst(place.column - 1 + place.length).prefix(3))
    guard rest.count == 3, rest.starts(with: " #".unicodeScalars), !rest[2].properties.isWhitespace else { return nil }
    return node.problem(
      "from the '#' on, this line is a comment; put the text in quotes, or a space after the '#'", severity: .warning)
  }

  /// A bracketed list's items, less those that are the pieces of one `rgb(1, 2, 3)`.
  static func rejoined(items: [Node], log: DiagnosticLog) -> [Node] {
    guard items.contains(where: opensParenthesis) else { return items }
    var isInside: Bool = false
    return items.compactMap { item in
      if isInside {
        isInside = item.plainText?.contains(")") == false
        return nil
      }
      isInside = opensParenthesis(item)
      return isInside ? splitAtCommas(item, log: log) : item
    }
  }

  /// A braced map's entries, less the keys without values that a comma inside a value has made.
  static func rejoined(entries: [Node.Entry], log: DiagnosticLog) -> [Node.Entry] {
    var kept: [Node.Entry] = []
    var isInside: Bool = false
    for var entry in entries {
      if isInside, entry.value.isBlank {
        isInside = !entry.name.contains(")")
      } else if entry.value.isBlank, let last = kept.last,
        let problem = decimalComma(between: last.value, and: entry.key)
      {
        log.report(problem)
        kept[kept.count - 1].value = Node(.discarded, at: last.value.location)
      } else {
        isInside = opensParenthesis(entry.value)
        if isInside { entry.value = splitAtCommas(entry.value, log: log) }
        kept.append(entry)
      }
    }
    return kept
  }

  /// `[0, 0,5, 1]` is ambiguous, where `[0,0,5,1]` is only compact.
  package static func decimalComma(among items: [Node]) -> Diagnostic? {
    let pairs: [(Node, Node)] = Array(zip(items, items.dropFirst()))
    let isSpaced: Bool = pairs.contains {
      $1.location.line == $0.location.line && $1.location.column > $0.location.column + $0.location.length + 1
    }
    return isSpaced ? pairs.lazy.compactMap(decimalComma).first : nil
  }

  /// The problem if two whole numbers are the halves of one such as `0,5`.
  private static func decimalComma(between first: Node, and next: Node) -> Diagnostic? {
    guard let whole = first.plainText, Int(whole) != nil, let decimals = next.plainText,
      decimals.first?.isNumber == true, !decimals.contains("."), next.location.line == first.location.line,
      next.location.column == first.location.column + first.location.length + 1
    else { return nil }
    let groupsThousands: Bool = whole != "0" && decimals.prefix(while: \.isNumber).count == 3
    let fixIt: String =
      groupsThousands
      ? "put text in quotes, as in \"\(whole),\(decimals.printable)\", and write a number without it"
      : "for a decimal write \(whole).\(decimals.printable), and put text in quotes"
    return first.problem("a comma separates values here; \(fixIt)")
  }

  private static func opensParenthesis(_ node: Node) -> Bool {
    guard let bytes = node.plainText?.utf8 else { return false }
    return bytes.contains(UInt8(ascii: "(")) && !bytes.contains(UInt8(ascii: ")"))
  }

  private static func splitAtCommas(_ node: Node, log: DiagnosticLog) -> Node {
    log.report(node.problem("inside brackets, YAML splits this value at its commas; put the whole of it in quotes"))
    return Node(.discarded, at: node.location)
  }
}
