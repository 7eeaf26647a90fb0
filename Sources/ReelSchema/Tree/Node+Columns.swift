extension Node {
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
