#if Text
  import CFriBidi
  import CHarfBuzz
  import ReelGraphics

  /// A font, and the installed ones for the characters that it lacks.
  final class FontChain: Typeface {
    /// Scalars of one direction, font and script, which are shaped together.
    private struct Run {
      var range: Range<Int>
      let level: Int8
      let font: Font
      var script: hb_script_t?
    }

    private let primary: Font
    private let fallbacks: InstalledFonts
    private let hasMonospacedDigits: Bool

    init(primary: Font, fallbacks: InstalledFonts, hasMonospacedDigits: Bool) {
      self.primary = primary
      self.fallbacks = fallbacks
      self.hasMonospacedDigits = hasMonospacedDigits
    }

    var metrics: FontMetrics { primary.metrics }

    func line(of typed: String) -> TextLine {
      let text: String = typed.replacing("\t", with: "    ")
      let scalars: [UInt32] = text.unicodeScalars.map(\.value)
      var line = TextLine()
      let levels: [Int8] = Self.embeddingLevels(of: scalars, isRightToLeft: &line.isRightToLeft)
      for run in Self.inVisualOrder(runs(of: text, levels: levels)) {
        let glyphs: [Font.Glyph] = run.font.shape(
          scalars, range: run.range, isRightToLeft: run.level % 2 == 1, hasMonospacedDigits: hasMonospacedDigits)
        for glyph in glyphs {
          if glyph.id == 0, let scalar = Unicode.Scalar(scalars[glyph.cluster]) {
            line.missing.append(Character(scalar))
          }
          let origin: Point = Point(line.width, 0) + glyph.offset
          line.outlines.append(run.font.outline(of: glyph.id).mapPoints { $0 + origin })
          line.width += glyph.advance
        }
      }
      return line
    }

    private func runs(of text: String, levels: [Int8]) -> [Run] {
      var runs: [Run] = []
      for character in text {
        let start: Int = runs.last?.range.upperBound ?? 0
        let needed: [Unicode.Scalar] = character.unicodeScalars.filter { !$0.properties.isDefaultIgnorableCodePoint }
        let font: Font = primary.covers(needed) ? primary : fallbacks.font(covering: needed) ?? primary
        var run = Run(
          range: start..<start + character.unicodeScalars.count, level: levels[start], font: font,
          script: needed.first.flatMap(Self.script))
        if let last = runs.last, last.level == run.level, last.font === font,
          (last.script ?? run.script) == (run.script ?? last.script)
        {
          run.range = last.range.lowerBound..<run.range.upperBound
          run.script = last.script ?? run.script
          runs.removeLast()
        }
        runs.append(run)
      }
      return runs
    }

    /// Nil for digits, spaces and marks, which belong to any script.
    private static func script(of scalar: Unicode.Scalar) -> hb_script_t? {
      let script: hb_script_t = hb_unicode_script(hb_unicode_funcs_get_default(), scalar.value)
      return [HB_SCRIPT_COMMON, HB_SCRIPT_INHERITED, HB_SCRIPT_UNKNOWN].contains(script) ? nil : script
    }

    /// By the Unicode bidirectional algorithm. An odd level runs from right to left.
    private static func embeddingLevels(of scalars: [UInt32], isRightToLeft: inout Bool) -> [Int8] {
      var levels: [Int8] = Array(repeating: 0, count: scalars.count)
      var direction: FriBidiParType = reel_unknown_direction()
      _ = fribidi_log2vis(scalars, FriBidiStrIndex(scalars.count), &direction, nil, nil, nil, &levels)
      isRightToLeft = reel_is_right_to_left(direction) != 0
      return levels
    }

    /// From the highest level down, each stretch of runs at that level or above is reversed.
    private static func inVisualOrder(_ logical: [Run]) -> [Run] {
      var runs: [Run] = logical
      for level in stride(from: runs.map(\.level).max() ?? 0, through: 1, by: -1) {
        for stretch in runs.indices(where: { $0.level >= level }).ranges { runs[stretch].reverse() }
      }
      return runs
    }
  }
#endif
