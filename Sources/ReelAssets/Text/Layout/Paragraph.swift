#if Text
  import ReelGraphics

  /// Text between two line breaks, in the pieces that are shaped together.
  struct Paragraph {
    /// Scalars of one style, direction, script and font.
    struct Item {
      var range: Range<Int>

      /// The index of the run that it comes from.
      let run: Int
      let style: TextStyle

      /// By the bidirectional algorithm, UAX 9. An odd level runs from right to left.
      var level: Int
      let script: UInt8
      let font: Font

      /// The font that the style asks for, of which `font` may be a fallback.
      let primary: Font
    }

    /// What may happen before a scalar.
    enum Boundary {
      case none

      /// Between two characters, where a line ends only if a word is too long for it.
      case character

      /// A line may end here, by UAX 14.
      case word
    }

    /// Glyphs that cannot be parted.
    struct Cluster {
      /// The index of its first scalar.
      let start: Int
      let glyphs: ArraySlice<Font.ShapedGlyph>

      /// With its letter spacing, and at its style's scale.
      let advance: Double
    }

    static let softHyphen: Unicode.Scalar = "\u{AD}"

    /// How many scalars HarfBuzz looks at on either side of a piece.
    private static let contextLength: Int = 5

    /// The Unicode blocks of Arabic, whose letters must touch.
    private static let cursiveBlocks: [ClosedRange<UInt32>] = [0x600...0x8FF, 0xFB50...0xFDFF, 0xFE70...0xFEFC]

    var scalars: [Unicode.Scalar] = []

    /// In reading order. An empty paragraph has one empty item, for its metrics.
    var items: [Item] = []

    /// One for each scalar, and one for the end.
    var boundaries: [Boundary] = []
    var isRightToLeft: Bool = false

    /// The items of a line, cut to it; for an empty line, the item that it lies in.
    func items(in range: Range<Int>) -> [Item] {
      let first: Int = min(items.partitionPoint { $0.range.upperBound > range.lowerBound }, items.count - 1)
      let end: Int = max(items.partitionPoint { $0.range.lowerBound >= range.upperBound }, first + 1)
      return items[first..<end].map { item in
        var cut: Item = item
        cut.range = item.range.clamped(to: range)
        return cut
      }
    }

    /// From left to right. The item joins its neighbours inside `line`.
    func clusters(of item: Item, in line: Range<Int>) -> [Cluster] {
      var rest: ArraySlice<Font.ShapedGlyph> = item.font.glyphs(for: shaping(of: item, in: line))[...]
      var clusters: [Cluster] = []
      while let first = rest.first {
        let glyphs: ArraySlice<Font.ShapedGlyph> = rest.prefix { $0.cluster == first.cluster }
        rest = rest[glyphs.endIndex...]
        let start: Int = item.range.lowerBound + first.cluster
        var advance: Double = glyphs.reduce(0) { $0 + $1.advance }
        // Pango leaves a space in the font before it, and an emoji font's is as wide as an emoji.
        if scalars[start] == " ", item.font !== item.primary { advance = item.primary.advance(of: " ") ?? advance }
        let isSpaced: Bool =
          item.style.letterSpacing != 0 && advance != 0 && !Self.cursiveBlocks.contains { $0 ~= scalars[start].value }
        clusters.append(
          Cluster(
            start: start, glyphs: glyphs,
            advance: advance * item.style.scale + (isSpaced ? item.style.letterSpacing : 0)))
      }
      return clusters
    }

    /// Only letters are context, so that the text beside a changing number is not shaped again.
    private func shaping(of item: Item, in line: Range<Int>) -> Font.Shaping {
      func joins(_ scalar: Unicode.Scalar) -> Bool { scalar.properties.isAlphabetic || scalar.properties.isJoinControl }
      let before: Int = scalars[line.lowerBound..<item.range.lowerBound].suffix(Self.contextLength).reversed()
        .prefix(while: joins).count
      let after: Int = scalars[item.range.upperBound..<line.upperBound].prefix(Self.contextLength).prefix(while: joins)
        .count
      return Font.Shaping(
        scalars: scalars[item.range.lowerBound - before..<item.range.upperBound + after].map(\.value),
        range: before..<before + item.range.count, isRightToLeft: item.level % 2 == 1,
        language: item.style.font.language,
        features: (item.style.hasMonospacedDigits ? ["tnum"] : []) + (item.style.letterSpacing == 0 ? [] : ["-liga"]))
    }
  }
#endif
