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

  /// Builds the tree of a file that has no text, and only stands for a preset.
  package let standIn: (@Sendable (Location) -> Node)?

  package init(
    name: String, origin: Origin = .workingFolder, text: String = "", standIn: (@Sendable (Location) -> Node)? = nil
  ) {
    self.standIn = standIn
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
    let number: Int = lineStarts.lastIndex { $0 <= offset }.map { $0 + 1 } ?? 1
    let before: some Sequence<UInt8> = line(number).utf8.prefix(offset - Int(lineStarts[number - 1]))
    return Location(self, line: number, column: before.count { !UTF8.isContinuation($0) } + 1)
  }
}

/// A place in a source. Lines and columns count from 1, and a column is one Unicode scalar.
package struct Location: Hashable, Sendable {
  package let source: Source
  private var numbers: SIMD4<Int32>

  package init(_ source: Source, line: Int = 1, column: Int = 1, length: Int = 1) {
    self.source = source
    numbers = SIMD4(Int32(clamping: line), Int32(clamping: column), Int32(clamping: max(1, length)), 0)
  }

  package var line: Int { Int(numbers.x) }
  package var column: Int { Int(numbers.y) }

  /// How many columns to underline.
  package var length: Int { Int(numbers.z) }

  /// Whether many values are made here, by a repeat, so that one problem stands for those of all.
  package var isRepeated: Bool {
    get { numbers.w != 0 }
    set { numbers.w = newValue ? 1 : 0 }
  }

  package static func == (a: Location, b: Location) -> Bool { a.source.name == b.source.name && a.numbers == b.numbers }

  package func hash(into hasher: inout Hasher) { hasher.combine(numbers) }
}
