import ReelAssets
import ReelInputs
import ReelKeys
import ReelLanguages
import ReelSchema

/// One run of a text, translated and with its font opened. What it shows may depend on a counter's number.
struct Phrase: Sendable {
  /// While Markdown is read, each argument is one of these private characters.
  private static let firstMarker: UInt32 = 0xF0000

  private var run: StyledRun
  private var format: MessageFormat?
  private var arguments: [Argument] = []
  private let language: String

  /// Whether the counter's number is its first argument.
  private var takesNumber: Bool = false

  init(_ run: StyledRun, language: NamedLanguage?) {
    self.run = run
    self.language = language?.value.tag ?? "en"
  }

  /// Has it show a message, whose key is its text. The context is the text's, and `list` that of the arguments.
  mutating func show(_ message: Message, with given: [Argument], counts: Bool, _ context: Lowering, list: Lowering)
    throws
  {
    let key: String = run.text.quoted
    let format: MessageFormat = try context.place.locating { try MessageFormat(message, key: run.text) }
    let needed: Int = (format.usedArguments.max() ?? -1) + 1
    takesNumber = counts && given.count < needed
    let skipped: Int = takesNumber ? 1 : 0
    guard needed <= skipped + given.count else {
      throw context.problem(
        "the text for \(key) needs \(needed.counting("argument")), but has \(given.count); give 'arguments'")
    }
    for index in given.indices where format.numericArguments.contains(index + skipped) && given[index].number == nil {
      _ = try list[index].place.node?.numeral()
      throw list[index].problem("the text for \(key) needs a number here, but found \(given[index].text.quoted)")
    }
    if format.asksForInflection {
      context.report(
        .warning, "the words of \(key) are shown as they are written, since only Apple's systems inflect them")
    }
    (self.format, arguments) = (format, given)
  }

  func showsNumber() throws -> Bool {
    try takesNumber || segments(number: nil).contains { !$0.isArgument && $0.text.contains(NumberFormat.placeholder) }
  }

  /// `number` is that of a counter, with its text and its decimals.
  func runs(number: (value: Double, text: String, decimals: Int)?, isMarkdown: Bool) throws -> [StyledRun] {
    var inserted: [Unicode.Scalar: String] = [:]
    let first: Argument? = number.map {
      Argument(text: $0.text, number: $0.value, isNumber: true, decimals: $0.decimals)
    }
    let marked: String = try segments(number: first).map { segment in
      guard segment.isArgument, let marker = Unicode.Scalar(Self.firstMarker + UInt32(inserted.count)) else {
        return segment.text
      }
      inserted[marker] = segment.text
      return String(marker)
    }.joined()
    let whole = StyledRun(marked, style: run.style)
    var runs: [StyledRun] = isMarkdown ? whole.parsedAsMarkdown : [whole]
    if let number { runs = NumberFormat.inserting(number.text, into: runs) }
    guard !inserted.isEmpty else { return runs }
    return runs.map { StyledRun($0.text.unicodeScalars.map { inserted[$0] ?? String($0) }.joined(), style: $0.style) }
  }

  private func segments(number: Argument?) throws -> [(text: String, isArgument: Bool)] {
    guard let format else { return [(run.text, false)] }
    let first: [Argument] = takesNumber ? [number ?? Argument(text: "0", number: 0, isNumber: true)] : []
    return try format.filled(with: first + arguments, in: language).map { ($0.text, $0.isArgument) }
  }
}
