import ReelKeys
import ReelLanguages
import ReelSchema

extension Reel.Text {
  /// A value for a specifier such as `%@` or `%lld`. It is never read as Markdown.
  public struct Argument: Equatable, Sendable, ExpressibleByStringInterpolation, ExpressibleByIntegerLiteral,
    ExpressibleByFloatLiteral
  {
    let value: ReelLanguages.Argument

    fileprivate init(value: ReelLanguages.Argument) { self.value = value }

    /// Creates a word, which `%@` shows as it is.
    public init(_ text: String) { value = .init(text: text, number: Double(typed: text), isNumber: false) }

    /// Creates a number, which is shown with the language's separators.
    public init(_ number: Double) { value = .init(text: number.plain, number: number, isNumber: true) }

    /// Creates a word.
    public init(stringLiteral text: String) { self.init(text) }

    /// Creates a number.
    public init(integerLiteral number: Int) { self.init(Double(number)) }

    /// Creates a number.
    public init(floatLiteral number: Double) { self.init(number) }
  }
}

extension ValueType<[Reel.Text.Argument], [Argument]> {
  /// Only a number without quotes is one to `%@`, so "007" and "1.10" can stay as they are.
  static let arguments: Self = ValueType<Reel.Text.Argument, Argument>(.text) { node, context in
    let text: String = try ValueType<String, String>.text.decode(node, context)
    let number: Double? = (try? node.numeral())?.text.flatMap { Double(typed: $0) }
    return Reel.Text.Argument(value: Argument(text: text, number: number, isNumber: node.plainText != nil))
  } lower: { argument, _ in
    argument.value
  }.list(count: 0...100)
}
