import ReelAssets
import ReelGraphics
import ReelInputs
import ReelKeys
import ReelLanguages
import ReelSchema

extension Reel.Text {
  /// Some of a text, in a style of its own. What is nil is as in the whole text.
  public struct Run: Reel.Configurable, ExpressibleByStringInterpolation {
    /// What is written.
    public var text: String
    /// An installed family, or a font file. By default the layer's, as for each key below.
    public var font: String?
    /// How heavy its strokes are.
    public var fontWeight: Reel.Font.Weight?
    /// In points. It shrinks and grows with the layer's.
    public var fontSize: Double?
    /// Of this run. An animation of the layer's color leaves it alone.
    public var foregroundColor: Reel.Color?
    /// Whether it slants.
    public var isItalic: Bool?
    /// Whether all digits have one width.
    public var hasMonospacedDigits: Bool?
    /// Whether a line runs under it.
    public var isUnderlined: Bool?
    /// Whether a line runs through it.
    public var isStruckThrough: Bool?
    /// The points added after each character.
    public var letterSpacing: Double?
    /// Whether its text is a key of `strings`.
    public var isLocalized: Bool?
    /// Fill the specifiers of this run's text.
    public var arguments: [Argument]?

    /// Creates a run.
    public init(
      _ text: String, fontWeight: Reel.Font.Weight? = nil, fontSize: Double? = nil, foregroundColor: Reel.Color? = nil
    ) {
      self.text = text
      self.fontWeight = fontWeight
      self.fontSize = fontSize
      self.foregroundColor = foregroundColor
    }

    /// Creates a run in the style of the whole text.
    public init(stringLiteral text: String) { self.init(text) }
  }
}

/// The keys that a text and each of its runs have, lowered. A run starts from its text's.
struct RunSettings: Sendable {
  var font: FontChoice = FontChoice()
  var isUnderlined: Bool = false
  var isStruckThrough: Bool = false
  var letterSpacing: Double = 0
  /// Nil for as the preset says.
  var isLocalized: Bool?
  var arguments: [Argument] = []
  private var text: String = ""
  private var fontSize: Double?
  private var color: Color?

  fileprivate static let fields: FieldTable<Reel.Text.Run, Self> = FieldTable(
    "a run of text", blank: "",
    [
      Field("text", \.text, .text, into: \.text, isRequired: true),
      Field("font", \.font, .fontName, into: \.font.name),
      Field("fontWeight", \.fontWeight, .fontWeight, into: \.font.weight),
      Field("fontSize", \.fontSize, .fontSize, into: \.fontSize),
      Field("foregroundColor", \.foregroundColor, .color, into: \.color),
      Field("italic", \.isItalic, .boolean, into: \.font.isItalic),
      Field("monospacedDigits", \.hasMonospacedDigits, .boolean, into: \.font.hasMonospacedDigits),
      Field("underline", \.isUnderlined, .boolean, into: \.isUnderlined),
      Field("strikethrough", \.isStruckThrough, .boolean, into: \.isStruckThrough),
      Field("letterSpacing", \.letterSpacing, .coordinate, into: \.letterSpacing),
      Field("localized", \.isLocalized, .boolean, into: \.isLocalized),
      Field("arguments", \.arguments, .arguments, into: \.arguments),
    ])

  /// A run of a text that has these settings. The context is the run's, and `layer` that of the text's layer.
  func phrase(_ written: Reel.Text.Run, fontSize layerSize: Double, counts: Bool, _ outer: Lowering, layer: Lowering)
    throws -> Phrase
  {
    let run: RunSettings = try Self.fields.lower(written, onto: self, outer)
    var (context, message): (Lowering, Message?) = (outer, run.arguments.isEmpty ? nil : Message(run.text))
    var isTranslated: Bool = false
    if run.isLocalized ?? (outer.environment.localizesAll && outer.environment.translations != nil) {
      let found: (message: Message?, language: NamedLanguage?) = try outer.translation(
        of: run.text, isAssumed: run.isLocalized == nil)
      (context.environment.language, isTranslated) = (found.language, found.message != nil)
      message = found.message ?? (run.isLocalized == nil ? message : Message(run.text))
    }
    var style: TextStyle = try run.font.style(context)
    style.font.mayEmbolden = run.font.weight > font.weight
    style.scale = (run.fontSize ?? layerSize) / layerSize
    style.letterSpacing = run.letterSpacing / layerSize
    style.color = run.color
    style.isUnderlined = run.isUnderlined
    style.isStruckThrough = run.isStruckThrough
    if isTranslated { style.isRightToLeft = context.language?.value.isRightToLeft }
    var phrase = Phrase(StyledRun(run.text, style: style), language: context.language)
    let list: Lowering = (written.arguments == nil ? layer : outer)["arguments"]
    if let message { try phrase.show(message, with: run.arguments, counts: counts, context, list: list) }
    return phrase
  }
}

extension ValueType<[Reel.Text.Run], [Reel.Text.Run]> {
  private static let run: ValueType<Reel.Text.Run, Reel.Text.Run> = ValueType<Reel.Text.Run, Reel.Text.Run>(
    .oneOf([.text, RunSettings.fields.form])
  ) { node, context in
    guard let entries = node.entries else {
      return Reel.Text.Run(try ValueType<String, String>.text.decode(node, context))
    }
    if entries.first?.value.isBlank == true { throw node.problem("YAML reads braces as a map; put the text in quotes") }
    return try RunSettings.fields.decode(node, context)
  }

  /// Plain text, or a list of runs. They are lowered once the keys of the whole text are known.
  static let runs: Self = Self(.oneOf([.text, run.list().form])) { node, context in
    try node.items == nil ? [run.decode(node, context)] : run.list().decode(node, context)
  }
}
