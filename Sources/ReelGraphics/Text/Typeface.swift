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
  /// A line for each paragraph; with `width`, as many more as it takes to fit, broken at spaces where there are any.
  package func lines(of text: String, width: Double?) -> [TextLine] {
    text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).flatMap { paragraph in
      let whole: TextLine = line(of: String(paragraph))
      guard let width, whole.width > width else { return [whole] }
      var rest: ArraySlice<Character> = ArraySlice(paragraph)
      var lines: [TextLine] = []
      while !rest.isEmpty {
        // No character is narrower than a tenth of an em, but for marks.
        let counts: Range<Int> = 1..<min(rest.count, Int(saturating: width * 10) + 1) + 1
        let fitting: Int = max(1, counts.partitionPoint { line(of: String(rest.prefix($0))).width > width } - 1)
        let space: Int? = fitting < rest.count ? rest.prefix(fitting + 1).dropFirst().lastIndex(of: " ") : nil
        let end: Int = space ?? rest.startIndex + fitting
        lines.append(line(of: String(rest[..<end])))
        lines[lines.count - 1].isRightToLeft = whole.isRightToLeft
        rest = rest[end...].drop { $0 == " " }
      }
      return lines
    }
  }
}
