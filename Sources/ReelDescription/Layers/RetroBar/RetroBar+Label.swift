import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension Reel.RetroBar {
  /// Text over the bar, in one color on the track and in another on the fill.
  public struct Label: Reel.Configurable {
    /// `{percent}` stands for the shown value.
    public var text: String
    /// The typeface.
    public var font: Reel.Font = Reel.Font(weight: .semibold, hasMonospacedDigits: true)
    /// In points. By default, 0.6 of the bar's height.
    public var fontSize: Double?
    /// Along the bar.
    public var alignment: Reel.Text.Alignment = .center
    /// On the track. By default, black or white, whichever shows better.
    public var color: Reel.Color?
    /// On the fill.
    public var fillColor: Reel.Color = .white

    /// Creates a label, in which `{percent}` stands for the shown value.
    public init(_ text: String = "{percent}%") { self.text = text }
  }
}

private struct LabelDraft {
  private static let placeholder: String = "{percent}"

  /// The default font size, as shares of the bar's sides. That of the width keeps "100%" inside an upright bar.
  private static let fontShare: Size = Size(0.3, 0.6)

  var template: String = ""
  var font: FontChoice = FontChoice()
  var fontSize: Double?
  var alignment: TextContent.Alignment = .center
  var color: Color?
  var colorOnFill: Color = .white

  private static let ownFields: [Field<Reel.RetroBar.Label, Self>] = [
    Field("text", \.text, .text, into: \.template),
    Field("fontSize", \.fontSize, .fontSize, into: \.fontSize),
    Field("alignment", \.alignment, .choice("alignment"), into: \.alignment),
    Field("color", \.color, .color, into: \.color),
    Field("fillColor", \.fillColor, .color, into: \.colorOnFill),
  ]

  static let fields: FieldTable<Reel.RetroBar.Label, Self> = FieldTable(
    "a label", blank: Reel.RetroBar.Label(),
    ownFields + FontChoice.fields.map { $0.inside(\.font, into: \.font) })

  /// The context is the text's.
  func label(_ context: Lowering) throws -> RetroBar.Label {
    let pieces: ArraySlice<Substring> = template.split(separator: "{", omittingEmptySubsequences: false).dropFirst()
    let words: [String] = pieces.compactMap { piece in piece.firstIndex(of: "}").map { "{" + piece[...$0] } }
    if let stray = words.first(where: { $0 != Self.placeholder }) {
      throw context.problem(Spelling.unknown("placeholder", stray, among: [Self.placeholder]))
    }
    let size: Size = context.size
    var content = TextContent()
    content.alignment = alignment
    content.verticalAlignment = .center
    content.fontSize = fontSize ?? min(size.height * Self.fontShare.height, size.width * Self.fontShare.width)
    let texts: [TextContent] = try (words.isEmpty ? 0...0 : 0...100).map { percent in
      try font.set(template.replacing(Self.placeholder, with: String(percent)), into: content, in: size, context)
    }
    return RetroBar.Label(texts: texts, color: color, colorOnFill: colorOnFill)
  }
}

extension ValueType<Reel.RetroBar.Label, RetroBar.Label> {
  /// Its text alone, or a map with its looks.
  static let label: Self = Self(.oneOf([.text, LabelDraft.fields.form])) { node, context in
    guard let entries = node.entries else {
      return Reel.RetroBar.Label(try ValueType<String, String>.text.decode(node, context))
    }
    if entries.first?.value.isBlank == true {
      throw node.problem("YAML reads braces as a map; put the label in quotes")
    }
    return try LabelDraft.fields.decode(node, context)
  } lower: { label, context in
    try LabelDraft.fields.lower(label, onto: LabelDraft(), context).label(context["text"])
  }
}
