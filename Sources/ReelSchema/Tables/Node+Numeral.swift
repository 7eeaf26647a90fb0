extension Node {
  /// Whether it comes from a table, where nothing tells a number from a text.
  package var isCell: Bool { location.source.pointMayGroup != nil }

  /// For a key that wants a number: a cell such as `4,2` or `1 200,5 %` as a preset would have it. Any other node stays.
  ///
  /// It throws for a number that can be read in two ways.
  package func numeral() throws(Diagnostic) -> Node {
    guard let pointMayGroup = location.source.pointMayGroup, let text else { return self }
    let sign: Substring = text.prefix(1).prefix { "+-\u{2212}".contains($0) }
    let digits: Substring = text.dropFirst(sign.count).prefix {
      $0.isDigit || $0.isWhitespace || ".,'\u{2019}".contains($0)
    }
    .trimmed
    var groups: [Substring] = digits.split(omittingEmptySubsequences: false) { !$0.isDigit }
    var marks: [Character] = digits.filter { !$0.isDigit }.map { $0 }
    guard digits.first?.isDigit == true, digits.last?.isDigit == true else { return self }
    let couldBeThousands: Bool = groups[0].count <= 3 && groups[0].first != "0" && groups.last?.count == 3
    if couldBeThousands, marks == [","] || marks == ["."] && pointMayGroup {
      let whole: String = groups.joined()
      throw problem(
        "\(text.quoted) may be \(whole) or \(groups.joined(separator: ".")); save the table without separators between "
          + "thousands, and with more or fewer than three decimals")
    }
    let hasPoint: Bool = marks.last.map { ".,".contains($0) && !marks.dropLast().contains($0) } ?? false
    let decimals: String = hasPoint ? "." + groups.removeLast() : ""
    marks = marks.dropLast(hasPoint ? 1 : 0)
    // Groups have three digits, or in India two before the last.
    guard marks.isEmpty || Set(marks).count == 1 && groups[0].count <= 3 && groups.last?.count == 3,
      groups.dropFirst().allSatisfy({ (2...3).contains($0.count) })
    else { return self }
    let number: String = (sign.isEmpty || sign == "+" ? "" : "-") + groups.joined() + decimals
    return Node(.scalar(number + text[digits.endIndex...].trimmed, isPlain: false), at: location, isLiteral: true)
  }
}

extension Character {
  var isDigit: Bool { isASCII && isNumber }
}
