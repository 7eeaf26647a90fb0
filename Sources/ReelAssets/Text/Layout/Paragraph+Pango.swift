#if Text
  import CPango
  import ReelGraphics

  extension Paragraph {
    private static let tab: String = "    "

    /// Lets Pango find the directions, scripts, fonts and break points of some runs. There is at least one, and none
    /// holds a line break.
    init(_ runs: [StyledRun], fonts: FontMap) throws(AssetError) {
      let texts: [String] = runs.map { Self.normalized($0.text) }
      let text: String = texts.joined()
      var primaries: [Font] = []
      for run in runs { primaries.append(try fonts.primaryFont(for: run.style.font)) }
      scalars = Array(text.unicodeScalars)
      boundaries = Self.boundaries(in: text, count: scalars.count)
      guard !scalars.isEmpty else {
        items = [
          Item(
            range: 0..<0, run: 0, style: runs[0].style, level: 0, script: 0, font: primaries[0], primary: primaries[0])
        ]
        return
      }
      var direction: PangoDirection = PANGO_DIRECTION_WEAK_LTR
      g_free(pango_log2vis_get_embedding_levels(text, Int32(text.utf8.count), &direction))
      isRightToLeft = runs[0].style.isRightToLeft ?? (direction == PANGO_DIRECTION_RTL)

      let attributes: OpaquePointer? = pango_attr_list_new()
      defer { pango_attr_list_unref(attributes) }
      var byteCount: UInt32 = 0
      var runEnds: [Int] = []
      for (run, text) in zip(runs, texts) {
        let font: UnsafeMutablePointer<PangoAttribute> = pango_attr_font_desc_new(fonts.description(of: run.style.font))
        font.pointee.start_index = byteCount
        byteCount += UInt32(text.utf8.count)
        font.pointee.end_index = byteCount
        pango_attr_list_insert(attributes, font)
        runEnds.append((runEnds.last ?? 0) + text.unicodeScalars.count)
      }
      while items.last?.range.upperBound != scalars.count {
        let list: UnsafeMutablePointer<GList>? = pango_itemize_with_base_dir(
          fonts.context, isRightToLeft ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR, text, 0, Int32(byteCount),
          attributes,
          nil)
        defer { g_list_free_full(list) { pango_item_free($0?.assumingMemoryBound(to: PangoItem.self)) } }
        guard let list else { throw AssetError("cannot set this text") }
        items = []
        // A font that cannot be used ends the pass, and the next goes without it.
        pass: for link in sequence(first: list, next: reel_next_link) {
          let found: PangoItem = reel_item_of(link)
          let end: Int = (items.last?.range.upperBound ?? 0) + Int(found.num_chars)
          while case let start = items.last?.range.upperBound ?? 0, start < end {
            let run: Int = runEnds.partitionPoint { $0 > start }
            let choice: UnsafeMutablePointer<PangoFont>? = found.analysis.font
            guard let font = choice.map({ fonts.font($0, for: runs[run].style.font) }) ?? primaries[run] else {
              break pass
            }
            let range: Range<Int> = start..<min(end, runEnds[run])
            append(
              Item(
                range: range, run: run, style: runs[run].style, level: Int(found.analysis.level),
                script: found.analysis.script,
                font: prefers(primaries[run], to: font, in: range) ? primaries[run] : font,
                primary: primaries[run]))
          }
        }
      }
    }

    /// Pango takes emoji from the system's font, even if that has no colour or the author has named a colour font.
    private func prefers(_ primary: Font, to font: Font, in range: Range<Int>) -> Bool {
      font !== primary && (primary.hasColor || !font.hasColor)
        && scalars[range].allSatisfy { $0.properties.isDefaultIgnorableCodePoint || primary.advance(of: $0) != nil }
    }

    /// Pango also parts items for what does not matter here, which would cost their kerning.
    private mutating func append(_ item: Item) {
      guard let last = items.last, last.font === item.font,
        (last.run, last.level, last.script) == (item.run, item.level, item.script)
      else { return items.append(item) }
      items[items.count - 1].range = last.range.lowerBound..<item.range.upperBound
    }

    /// Composed, since Pango picks a font for each scalar. A NUL would end its C string.
    private static func normalized(_ text: String) -> String {
      let plain: String = text.replacing("\t", with: tab).replacing("\0", with: "\u{FFFD}")
      guard let composed = g_utf8_normalize(plain, -1, G_NORMALIZE_NFC) else { return plain }
      defer { g_free(composed) }
      return String(cString: composed)
    }

    private static func boundaries(in text: String, count: Int) -> [Boundary] {
      var attributes: [PangoLogAttr] = Array(repeating: PangoLogAttr(), count: count + 1)
      pango_get_log_attrs(
        text, Int32(text.utf8.count), -1, pango_language_from_string("und"), &attributes, Int32(count + 1))
      return attributes.dropLast().map {
        $0.is_cursor_position == 0 ? .none : $0.is_line_break == 0 ? .character : .word
      }
        + [.word]
    }
  }
#endif
