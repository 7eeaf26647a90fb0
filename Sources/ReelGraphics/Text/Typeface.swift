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
