#if Text
  import ReelGraphics

  /// A paragraph that has been shaped as one line, and so can tell where its lines would end at any width.
  struct MeasuredParagraph {
    /// What follows a line's own text.
    enum Ending: String {
      case none = ""
      case hyphen = "-"
      case ellipsis = "…"
    }

    struct Line {
      /// Without the spaces at which it was broken.
      let range: Range<Int>
      let width: Double
      var ending: Ending = .none
      var cutsWord: Bool = false
    }

    /// A width that was measured, in points, must fit again after its conversion to ems.
    static let tolerance: Double = 1e-9

    let paragraph: Paragraph

    // Each has an element for the place before every scalar, and one for the end.
    private var offsets: [Double]
    private var boundaries: [Paragraph.Boundary]
    private var endsWithoutSpaces: [Int] = [0]

    init(_ paragraph: Paragraph) {
      self.paragraph = paragraph
      let count: Int = paragraph.scalars.count
      offsets = Array(repeating: 0, count: count + 1)
      boundaries = paragraph.boundaries.map { $0 == .word ? .word : .none }
      for cluster in paragraph.items.lazy.flatMap({ paragraph.clusters(of: $0, in: 0..<count) }) {
        offsets[cluster.start + 1] += cluster.advance
        boundaries[cluster.start] = paragraph.boundaries[cluster.start]
      }
      for (index, scalar) in paragraph.scalars.enumerated() {
        offsets[index + 1] += offsets[index]
        endsWithoutSpaces.append(scalar.properties.isWhitespace ? endsWithoutSpaces[index] : index + 1)
      }
    }

    /// Each takes as many words as fit.
    func lines(width: Double) -> [Line] {
      let whole = Line(range: paragraph.scalars.indices, width: offsets[paragraph.scalars.count])
      guard whole.width > width + Self.tolerance else { return [whole] }
      var lines: [Line] = []
      var start: Int = 0
      while start < paragraph.scalars.count {
        var best: (word: Int?, character: Int?)
        for end in start + 1...paragraph.scalars.count where boundaries[end] != .none {
          let fits: Bool = line(from: start, to: end).width <= width + Self.tolerance
          // A line holds at least one character, however narrow it is.
          guard fits || best.character == nil else { break }
          best.character = end
          if boundaries[end] == .word, hyphenated(from: start, to: end).width <= width + Self.tolerance {
            best.word = end
          }
        }
        let end: Int = best.word ?? best.character ?? paragraph.scalars.count
        lines.append(best.word == nil ? line(from: start, to: end) : hyphenated(from: start, to: end))
        lines[lines.count - 1].cutsWord = best.word == nil
        start = end
      }
      return lines
    }

    /// As many characters from `start` as leave room for an ellipsis.
    func truncatedLine(from start: Int, width: Double) -> Line {
      let ends: [Int] = (start...paragraph.scalars.count).filter { $0 == start || boundaries[$0] != .none }
      let fitting: Int = ends.partitionPoint {
        line(from: start, to: $0, ending: .ellipsis).width > width + Self.tolerance
      }
      return line(from: start, to: ends[max(0, fitting - 1)], ending: .ellipsis)
    }

    private func hyphenated(from start: Int, to end: Int) -> Line {
      let isHyphenated: Bool = end < paragraph.scalars.count && paragraph.scalars[end - 1] == Paragraph.softHyphen
      return line(from: start, to: end, ending: isHyphenated ? .hyphen : .none)
    }

    private func line(from start: Int, to end: Int, ending: Ending = .none) -> Line {
      let range: Range<Int> = start..<max(start, endsWithoutSpaces[end])
      var width: Double = offsets[range.upperBound] - offsets[start]
      if let mark = ending.rawValue.unicodeScalars.first, let last = paragraph.items(in: range).last {
        width += (last.primary.advance(of: mark) ?? 1) * last.style.scale + last.style.letterSpacing
      }
      return Line(range: range, width: width, ending: ending)
    }
  }
#endif
