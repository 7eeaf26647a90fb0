/// A font with its fallbacks. All its lengths are in ems.
package protocol Typeface: AnyObject {
  var metrics: FontMetrics { get }

  /// Shapes one line.
  func line(of text: String) -> TextLine
}

package struct FontMetrics: Sendable {
  package let ascent: Double

  /// Below the baseline, and positive.
  package let descent: Double
  package let lineHeight: Double

  package init(ascent: Double, descent: Double, lineHeight: Double) {
    self.ascent = ascent
    self.descent = descent
    self.lineHeight = lineHeight
  }
}

/// A line of text as outlines, from the left end of its baseline.
package struct TextLine: Sendable {
  package var outlines: Path = Path()
  package var width: Double = 0
  package var isRightToLeft: Bool = false

  /// The characters that no font has.
  package var missing: [Character] = []

  package init() {}
}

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
    let mostPerEm: Double = 10
    let counts: Range<Int> = 1..<min(text.count, Int(saturating: width * mostPerEm) + 1) + 1
    let fitting: Int = max(1, counts.partitionPoint { line(of: String(text.prefix($0))).width > width } - 1)
    guard fitting < text.count else { return text.endIndex }
    return text.prefix(fitting + 1).dropFirst().lastIndex(of: " ") ?? text.startIndex + fitting
  }
}
