/// Finds hex colours without quotes, which YAML drops as comments.
struct LostColors {
  private struct Suspect {
    let mark: YAMLEvents.Mark
    let text: String
    var isInsideScalar: Bool = false
  }

  private let source: Source

  /// Each `#rrggbb` that stands where a value would, in the text's order.
  private var suspects: [Suspect] = []
  private var firstOpen: Int = 0

  init(in source: Source) {
    self.source = source
    var line: Int = 0
    var column: Int = 0
    var previous: UInt8 = 0
    var lastMark: UInt8 = 0
    var isInComment: Bool = false
    let bytes: String.UTF8View = source.text.utf8
    for index in bytes.indices {
      let byte: UInt8 = bytes[index]
      switch Unicode.Scalar(byte) {
      case "\n", "\r":
        line += byte == UInt8(ascii: "\n") && previous == UInt8(ascii: "\r") ? 0 : 1
        column = -1
        lastMark = lastMark == UInt8(ascii: ",") || lastMark == UInt8(ascii: "[") ? lastMark : 0
        isInComment = false
      case " ", "\t":
        break
      case "#" where !isInComment:
        if ":-[,".utf8.contains(lastMark), let color = Self.color(startingAt: bytes[index...]) {
          suspects.append(Suspect(mark: YAMLEvents.Mark(line: line, column: column), text: color))
        } else {
          isInComment = column == 0 || previous == UInt8(ascii: " ")
        }
        lastMark = isInComment ? lastMark : byte
      default:
        lastMark = isInComment ? lastMark : byte
      }
      column += UTF8.isContinuation(byte) ? 0 : 1
      previous = byte
    }
  }

  /// Clears the suspects that turn out to be part of a scalar. Scalars come in the text's order.
  mutating func dismiss(from start: YAMLEvents.Mark, to end: YAMLEvents.Mark) {
    while firstOpen < suspects.count, suspects[firstOpen].mark < end {
      suspects[firstOpen].isInsideScalar = suspects[firstOpen].mark >= start
      firstOpen += 1
    }
  }

  /// Whether the rest of this line is a lost colour.
  func follows(_ mark: YAMLEvents.Mark) -> Bool {
    firstOpen < suspects.count && suspects[firstOpen].mark.line == mark.line
  }

  /// Returns whether there were any.
  @discardableResult
  func report(before end: YAMLEvents.Mark, to log: DiagnosticLog) -> Bool {
    let lost: [Suspect] = suspects.filter { !$0.isInsideScalar && $0.mark < end }
    for suspect in lost {
      let location = Location(
        source, line: suspect.mark.line + 1, column: suspect.mark.column + 1, length: suspect.text.count)
      log.report(Diagnostic("YAML reads this as a comment; put a color in quotes: \"\(suspect.text)\"", at: location))
    }
    return !lost.isEmpty
  }

  /// The colour, if the text is one and nothing follows that would make it an ordinary comment.
  private static func color(startingAt text: Substring.UTF8View) -> String? {
    let digits: Substring.UTF8View = text.dropFirst().prefix { Character(Unicode.Scalar($0)).isHexDigit }
    let next: UInt8? = text.dropFirst(digits.count + 1).first { $0 != UInt8(ascii: " ") }
    guard [3, 4, 6, 8].contains(digits.count), next.map(",]}#\r\n".utf8.contains) ?? true else { return nil }
    return "#" + String(decoding: digits, as: UTF8.self)
  }
}
