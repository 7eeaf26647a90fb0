extension Typeface {
  /// A line for each paragraph; with `width`, as many more as it takes to fit.
  package func lines(of text: String, width: Double?) -> [TextLine] {
    text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).flatMap { paragraph in
      let whole: TextLine = line(of: String(paragraph))
      guard let width, whole.width > width else { return [whole] }
      var rest = ArraySlice(paragraph)
      var lines: [TextLine] = []
      while !rest.isEmpty {
        let end: Int = endOfFirstLine(in: rest, width: width)
        lines.append(line(of: String(rest[..<end])))
        lines[lines.count - 1].isRightToLeft = whole.isRightToLeft
        rest = rest[end...].drop { $0 == " " }
      }
      return lines
    }
  }

  /// At the last space that fits; without one, after the last character that does.
  private func endOfFirstLine(in text: ArraySlice<Character>, width: Double) -> Int {
    // No character is narrower than a tenth of an em, but for marks.
    let counts: Range<Int> = 1..<min(text.count, Int(saturating: width * 10) + 1) + 1
    let fitting: Int = max(1, counts.partitionPoint { line(of: String(text.prefix($0))).width > width } - 1)
    guard fitting < text.count else { return text.endIndex }
    return text.prefix(fitting + 1).dropFirst().lastIndex(of: " ") ?? text.startIndex + fitting
  }
}
