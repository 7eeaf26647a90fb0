#if Text
  import ReelGraphics

  /// Shapes the lines that were planned, each by itself, and puts their glyphs in order from left to right.
  struct LineSetter {
    /// The clusters of one item.
    private struct Piece {
      let item: Paragraph.Item
      let clusters: [Paragraph.Cluster]

      /// For each cluster's first scalar, its number in the text and that of its word.
      var numbers: [Int: (character: Int, word: Int)] = [:]
    }

    private static let emojiSelector: Unicode.Scalar = "\u{FE0F}"

    private(set) var layout: TextLayout = TextLayout()
    private let fonts: FontMap
    private var characterCount: Int = 0
    private var wordCount: Int = 0

    init(_ plan: LinePlan, of paragraphs: [MeasuredParagraph], fonts: FontMap) throws(AssetError) {
      self.fonts = fonts
      for entry in plan.entries {
        var line: TextLine = try line(entry.line, of: paragraphs[entry.paragraph].paragraph)
        line.baseline = entry.baseline
        layout.lines.append(line)
      }
      layout.size = Size(layout.lines.reduce(plan.width) { max($0, $1.width) }, plan.height)
      layout.scale = plan.scale
      layout.isTruncated = plan.isTruncated
      layout.cutsWord = plan.cutsWord
    }

    private mutating func line(_ planned: MeasuredParagraph.Line, of paragraph: Paragraph) throws(AssetError)
      -> TextLine
    {
      let items: [Paragraph.Item] = paragraph.items(in: planned.range)
      var pieces: [Piece] = items.map { piece($0, of: paragraph, in: planned.range, startsWords: true) }
      if planned.ending != .none, let last = items.last {
        let mark = try Paragraph([StyledRun(planned.ending.rawValue, style: last.style)], fonts: fonts)
        var item: Paragraph.Item = mark.items[0]
        item.level = planned.ending == .hyphen ? last.level : paragraph.isRightToLeft ? 1 : 0
        pieces.append(piece(item, of: mark, in: item.range, startsWords: false))
      }
      // From the highest level down, each stretch of pieces at that level or above is reversed.
      for level in stride(from: pieces.map(\.item.level).max() ?? 0, through: 1, by: -1) {
        for stretch in pieces.indices(where: { $0.item.level >= level }).ranges { pieces[stretch].reverse() }
      }
      var line = TextLine()
      line.isRightToLeft = paragraph.isRightToLeft
      line.text.unicodeScalars += paragraph.scalars[planned.range].filter { $0 != Paragraph.softHyphen }
      line.text += planned.ending.rawValue
      for piece in pieces { Self.append(piece, to: &line) }
      return line
    }

    /// Pieces must be made in reading order.
    private mutating func piece(_ item: Paragraph.Item, of paragraph: Paragraph, in line: Range<Int>, startsWords: Bool)
      -> Piece
    {
      var piece = Piece(item: item, clusters: paragraph.clusters(of: item, in: line))
      for cluster in piece.clusters.sorted(by: { $0.start < $1.start }) {
        let scalar: Unicode.Scalar = paragraph.scalars[cluster.start]
        let isBreak: Bool =
          cluster.start == 0
          || paragraph.boundaries[cluster.start] == .word
            && paragraph.scalars[cluster.start - 1] != Paragraph.softHyphen
        if startsWords, isBreak, !scalar.properties.isWhitespace { wordCount += 1 }
        if !scalar.properties.isDefaultIgnorableCodePoint { characterCount += 1 }
        piece.numbers[cluster.start] = (max(0, characterCount - 1), max(0, wordCount - 1))

        let rest: ArraySlice<Unicode.Scalar> = paragraph.scalars[cluster.start...]
        if cluster.glyphs.contains(where: \.isMissing) {
          let lacking: Unicode.Scalar? = rest.first {
            item.font.advance(of: $0) == nil && !$0.properties.isDefaultIgnorableCodePoint
          }
          layout.missingCharacter = layout.missingCharacter ?? Character(lacking ?? scalar)
        } else if !item.font.hasColor, scalar.properties.isEmoji,
          rest.dropFirst().first == Self.emojiSelector
            || scalar.properties.isEmojiPresentation && rest.dropFirst().first?.properties.isVariationSelector != true
        {
          layout.uncoloredEmoji = layout.uncoloredEmoji ?? Character(scalar)
        }
      }
      return piece
    }

    private static func append(_ piece: Piece, to line: inout TextLine) {
      let (style, font): (TextStyle, Font) = (piece.item.style, piece.item.primary)
      let rules: [ClosedRange<Double>] =
        (style.isUnderlined ? [font.underline] : []) + (style.isStruckThrough ? [font.strikethrough] : [])
      let ink = TextLine.Ink(
        color: style.color, rules: rules.map { $0.lowerBound * style.scale...$0.upperBound * style.scale })
      for cluster in piece.clusters {
        let first: Int = line.glyphs.count
        var pen: Double = line.width
        for shaped in cluster.glyphs {
          line.glyphs.append(
            PlacedGlyph(shaped.glyph, at: Point(pen, 0) + shaped.offset * style.scale, scale: style.scale))
          pen += shaped.advance * style.scale
        }
        let (character, word): (Int, Int) = piece.numbers[cluster.start] ?? (0, 0)
        line.clusters.append(
          TextLine.Cluster(
            glyphs: first..<line.glyphs.count, minX: line.width, maxX: line.width + cluster.advance, ink: ink,
            character: character, word: word))
        line.width += cluster.advance
      }
    }
  }
#endif
