#if Text
  import ReelGraphics

  /// Where the lines of a text end and how far down they lie, before they are shaped.
  struct LinePlan {
    struct Entry {
      let paragraph: Int
      var line: MeasuredParagraph.Line
      var baseline: Double = 0
    }

    private(set) var entries: [Entry]
    private(set) var height: Double = 0
    private(set) var scale: Double = 1
    private(set) var isTruncated: Bool = false

    /// First shrinks the text, then balances or truncates it.
    init(_ paragraphs: [MeasuredParagraph], in box: TextBox) {
      func plan(scale: Double, width: Double? = nil) -> LinePlan {
        LinePlan(paragraphs, width: box.wraps ? width ?? box.size.width / scale : .infinity, lineHeight: box.lineHeight)
      }
      func fits(scale: Double) -> Bool {
        let trial: LinePlan = plan(scale: scale)
        return !trial.cutsWord && trial.entries.count <= box.maxLines
          && max(trial.width - box.size.width / scale, trial.height - box.size.height / scale)
            <= MeasuredParagraph.tolerance
      }
      let largest: Double = box.scales.upperBound
      let scale: Double =
        box.scales.lowerBound == largest || fits(scale: largest)
        ? largest : Maths.lastValue(in: box.scales, where: fits)
      self = plan(scale: scale)
      if entries.count > box.maxLines {
        entries.removeLast(entries.count - box.maxLines)
        let last: Entry = entries[entries.count - 1]
        entries[entries.count - 1].line = paragraphs[last.paragraph].truncatedLine(
          from: last.line.range.lowerBound, width: box.size.width / scale)
        isTruncated = true
        stack(paragraphs, lineHeight: box.lineHeight)
      } else if box.isBalanced, entries.count > paragraphs.count, !cutsWord {
        let (count, widest): (Int, Double) = (entries.count, width)
        let slack: Double = Maths.lastValue(in: 0...max(0, widest)) { slack in
          let trial: LinePlan = plan(scale: scale, width: widest - slack)
          return trial.entries.count <= count && !trial.cutsWord
        }
        self = plan(scale: scale, width: widest - slack)
      }
      self.scale = scale
    }

    private init(_ paragraphs: [MeasuredParagraph], width: Double, lineHeight: Double?) {
      entries = paragraphs.indices.flatMap { index in
        paragraphs[index].lines(width: width).map { Entry(paragraph: index, line: $0) }
      }
      stack(paragraphs, lineHeight: lineHeight)
    }

    var width: Double { entries.reduce(0) { max($0, $1.line.width) } }
    var cutsWord: Bool { entries.contains(where: \.line.cutsWord) }

    /// A line is as tall as the fonts that its styles ask for, so that a fallback moves no baseline.
    private mutating func stack(_ paragraphs: [MeasuredParagraph], lineHeight: Double?) {
      var nextTop: Double = 0
      for index in entries.indices {
        let items: [Paragraph.Item] = paragraphs[entries[index].paragraph].paragraph.items(
          in: entries[index].line.range)
        func largest(_ metric: (Font.Metrics) -> Double) -> Double {
          items.map { metric($0.primary.metrics) * $0.style.scale }.max() ?? 0
        }
        let stepped: Double? = index == 0 ? nil : lineHeight.map { entries[index - 1].baseline + $0 }
        entries[index].baseline = stepped ?? nextTop + largest(\.ascent)
        height = entries[index].baseline + largest(\.descent)
        nextTop = height + largest(\.leading)
      }
    }
  }
#endif
