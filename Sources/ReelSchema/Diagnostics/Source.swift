/// A text that settings are read from: a file, a built-in preset or a command-line option.
package final class Source: Sendable {
  /// Where the text comes from, which decides what the paths in it are relative to.
  package enum Origin: Hashable, Sendable {
    case file(String)
    case builtIn

    /// An option, standard input or a program's string.
    case workingFolder

    package var path: String? {
      if case .file(let path) = self { path } else { nil }
    }
  }

  /// What diagnostics call it.
  package let name: String
  package let origin: Origin
  package let text: String
  private let lineStarts: [Int32]

  /// Of a table: whether the point in a cell such as `1.200` may be one between thousands. Nil for any other text.
  let pointMayGroup: Bool?

  /// For a file that is no text, such as a recording: builds the tree of the preset that it implies.
  package let impliedTree: (@Sendable (Location) -> Node)?

  package init(
    name: String, origin: Origin = .workingFolder, text: String = "", pointMayGroup: Bool? = nil,
    impliedTree: (@Sendable (Location) -> Node)? = nil
  ) {
    self.impliedTree = impliedTree
    self.pointMayGroup = pointMayGroup
    self.name = name
    self.origin = origin
    self.text = text
    var starts: [Int32] = [0]
    var previous: UInt8 = 0
    for (offset, byte) in text.utf8.enumerated() {
      if byte == UInt8(ascii: "\n"), previous == UInt8(ascii: "\r") { starts.removeLast() }
      if byte == UInt8(ascii: "\n") || byte == UInt8(ascii: "\r") { starts.append(Int32(clamping: offset + 1)) }
      previous = byte
    }
    lineStarts = starts
  }

  package var lineCount: Int { lineStarts.count }

  /// A line, counted from 1, with its line end; empty if there is none of that number.
  package func line(_ number: Int) -> Substring {
    guard (1...lineCount).contains(number) else { return "" }
    func index(_ offset: Int32) -> String.Index { text.utf8.index(text.startIndex, offsetBy: Int(offset)) }
    return text[index(lineStarts[number - 1])..<(number < lineCount ? index(lineStarts[number]) : text.endIndex)]
  }

  /// The place of a byte of the text.
  package func location(ofByte offset: Int) -> Location {
    var (number, past): (Int, Int) = (1, lineCount + 1)
    while past - number > 1 {
      let middle: Int = (number + past) / 2
      if lineStarts[middle - 1] <= offset { number = middle } else { past = middle }
    }
    let before: some Sequence<UInt8> = line(number).utf8.prefix(offset - Int(lineStarts[number - 1]))
    return Location(self, line: number, column: before.count { !UTF8.isContinuation($0) } + 1)
  }
}

/// A place in a source. Lines and columns count from 1, and a column is one Unicode scalar.
package struct Location: Hashable, Sendable {
  package let source: Source

  // Every node has a location, so these are kept narrow.
  private let narrowLine: Int32
  private let narrowColumn: Int32
  private let narrowLength: Int32

  /// Whether many values are made here, by a repeat, so that one problem stands for those of all.
  package var isRepeated: Bool = false

  package init(_ source: Source, line: Int = 1, column: Int = 1, length: Int = 1) {
    self.source = source
    (narrowLine, narrowColumn) = (Int32(clamping: line), Int32(clamping: column))
    narrowLength = Int32(clamping: max(1, length))
  }

  package var line: Int { Int(narrowLine) }
  package var column: Int { Int(narrowColumn) }

  /// How many columns to underline.
  package var length: Int { Int(narrowLength) }

  package static func == (a: Location, b: Location) -> Bool {
    (a.line, a.column, a.length, a.isRepeated, a.source.name) == (
      b.line, b.column, b.length, b.isRepeated, b.source.name
    )
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(line &* 1000 &+ column) }
}
