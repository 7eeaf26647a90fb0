/// Text that has been shaped and broken into lines. Its lengths are ems of the font size that is left after shrinking.
package struct TextLayout: Sendable {
  package var lines: [TextLine] = []

  /// From the top of the first line to the bottom of the last. It is wide enough to give the same lines again.
  package var size: Size = .zero

  /// The share of the font size that is left after shrinking.
  package var scale: Double = 1

  /// Whether an ellipsis stands for some of the text.
  package var isTruncated: Bool = false

  /// Whether a word was too long for a line of its own.
  package var cutsWord: Bool = false

  /// The first character that no font has.
  package var missingCharacter: Character?

  /// The first emoji that no colour font has.
  package var uncoloredEmoji: Character?

  package init() {}
}

/// A line of glyphs, from the left end of its baseline.
package struct TextLine: Sendable {
  /// How some of a text is painted.
  package struct Ink: Hashable, Sendable {
    /// Nil for the layer's.
    package let color: Color?

    /// The top and bottom of an underline, and of a strikethrough.
    package let rules: [ClosedRange<Double>]

    package init(color: Color?, rules: [ClosedRange<Double>]) {
      self.color = color
      self.rules = rules
    }
  }

  /// Glyphs that cannot be parted, such as a letter with its marks.
  package struct Cluster: Sendable {
    package let glyphs: Range<Int>
    package let minX: Double
    package let maxX: Double
    package let ink: Ink

    /// Its place in the whole text, in reading order and from 0, and that of its word.
    package let character: Int
    package let word: Int

    package init(glyphs: Range<Int>, minX: Double, maxX: Double, ink: Ink, character: Int, word: Int) {
      self.glyphs = glyphs
      self.minX = minX
      self.maxX = maxX
      self.ink = ink
      self.character = character
      self.word = word
    }
  }

  /// In reading order.
  package var text: String = ""

  /// Both from left to right.
  package var glyphs: [PlacedGlyph] = []
  package var clusters: [Cluster] = []
  package var width: Double = 0

  /// Below the top of the first line.
  package var baseline: Double = 0

  /// The direction of its paragraph.
  package var isRightToLeft: Bool = false

  package init() {}

  /// Some neighbouring clusters, in `color` unless they have their own.
  package func displayNode(of shown: ArraySlice<Cluster>, color: Color) -> DisplayNode {
    var nodes: [DisplayNode] = []
    var rest: ArraySlice<Cluster> = shown
    while let first = rest.first {
      let alike: ArraySlice<Cluster> = rest.prefix { $0.ink == first.ink }
      let last: Cluster = alike.last ?? first
      rest = rest[alike.endIndex...]
      let paint: Color = first.ink.color ?? color
      let run = GlyphRun(Array(glyphs[first.glyphs.lowerBound..<last.glyphs.upperBound]))
      nodes.append(.fill(.glyphs(run), with: .color(paint)))
      nodes += run.glyphs.compactMap { $0.glyph.picture?.transformed(by: $0.transform).faded(to: paint.alpha) }
      nodes += first.ink.rules.map { rows in
        let rule = Rect(
          x: first.minX, y: rows.lowerBound, width: last.maxX - first.minX, height: rows.upperBound - rows.lowerBound)
        return .fill(.box(RoundedRect(rule)), with: .color(paint))
      }
    }
    return .group(nodes)
  }
}
