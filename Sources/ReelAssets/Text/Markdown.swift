#if Text
  import CMark
#endif

extension StyledRun {
  private static let boldWeight: Double = 700
  private static let codeFamily: String = "monospace"

  /// Text around ours, so that cmark finds no heading or list at its start and trims nothing from its ends.
  private static let padding: (before: String, after: String) = ("x ", " x")

  /// A form feed is white space to cmark and a line break to us, so the whole text is one paragraph of inline markup.
  private static let lineBreak: Character = "\u{0C}"

  /// The runs that its `**bold**`, `*italic*` and `` `code` `` make. Of a link, the text is left.
  package var parsedAsMarkdown: [StyledRun] {
    var runs: [StyledRun] = []
    #if Text
      let source: String = Self.padding.before + text.map { $0.isNewline ? Self.lineBreak : $0 } + Self.padding.after
      let document: OpaquePointer? = cmark_parse_document(source, source.utf8.count, CMARK_OPT_DEFAULT)
      let walk: OpaquePointer? = cmark_iter_new(document)
      defer {
        cmark_iter_free(walk)
        cmark_node_free(document)
      }
      var depths: (strong: Int, emphasis: Int) = (0, 0)
      while case let event = cmark_iter_next(walk), event != CMARK_EVENT_DONE {
        let node: OpaquePointer? = cmark_iter_get_node(walk)
        let (type, step): (cmark_node_type, Int) = (cmark_node_get_type(node), event == CMARK_EVENT_ENTER ? 1 : -1)
        if type == CMARK_NODE_STRONG { depths.strong += step }
        if type == CMARK_NODE_EMPH { depths.emphasis += step }
        guard let literal = cmark_node_get_literal(node) else { continue }
        var run = StyledRun(String(cString: literal), style: style)
        if depths.strong > 0 {
          run.style.font.weight = max(style.font.weight, Self.boldWeight)
          run.style.font.mayEmbolden = true
        }
        if depths.emphasis > 0 { run.style.font.isItalic = true }
        if type == CMARK_NODE_CODE { run.style.font.source = .family(Self.codeFamily) }
        if runs.last?.style == run.style { runs[runs.count - 1].text += run.text } else { runs.append(run) }
      }
    #endif
    guard !runs.isEmpty else { return [self] }
    runs[0].text = String(runs[0].text.unicodeScalars.dropFirst(Self.padding.before.count))
    runs[runs.count - 1].text = String(runs[runs.count - 1].text.unicodeScalars.dropLast(Self.padding.after.count))
    return runs
  }
}
