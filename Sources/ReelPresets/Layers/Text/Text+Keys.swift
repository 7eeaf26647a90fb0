import ReelAssets
import ReelGraphics
import ReelScene
import ReelSchema

private struct TextSettings: Sendable {
  var style: RunSettings = RunSettings()
  var fitting: TextFitting = TextFitting()
  var format: NumberFormat = NumberFormat()
  var isMarkdown: Bool = false
  var language: NamedLanguage?

  static let layerKeys: [LayerKey<Reel.Text>] = [
    LayerKey("fontSize", \.fontSize, .fontSize, into: \.text.fontSize, default: "17", "In points."),
    LayerKey("foregroundColor", \.foregroundColor, .color, into: \.text.color, default: "label", "Of the text."),
    LayerKey(
      "alignment", \.alignment, .choice("alignment"), into: \.text.alignment, default: "natural",
      "`natural` is the side on which the script begins."),
    LayerKey(
      "verticalAlignment", \.verticalAlignment, .choice("vertical alignment", aliases: [("middle", .center)]),
      into: \.text.verticalAlignment, default: "top", "Of all lines together."),
    LayerKey(
      "reveal", \.reveal, .fraction, into: \.text.reveal.share, default: "1", "The share of the text that is shown."),
    LayerKey(
      "revealBy", \.revealUnit, .choice("unit"), into: \.text.reveal.unit, default: "character",
      "What comes in at a time."),
    LayerKey(
      "revealEffect", \.revealEffect, .choice("effect"), into: \.text.reveal.effect, default: "type", "How it comes in."
    ),
    LayerKey(
      "number", \.number, .number(NumberFormat.numbers), into: \.text.number, "What `{number}` in the text shows."),
  ]

  private static let ownFields: [Field<Reel.Text, Self>] = [
    Field("text", \.runs, .runs, "What is written, or a list of runs. A line break starts a new line.") { _, _ in },
    Field(
      "markdown", \.isMarkdown, .boolean, into: \.isMarkdown, default: "false",
      "Reads bold, italic and code in the text as Markdown."),
    Field("underline", \.isUnderlined, .boolean, into: \.style.isUnderlined, default: "false", "A line under it."),
    Field(
      "strikethrough", \.isStruckThrough, .boolean, into: \.style.isStruckThrough, default: "false",
      "A line through it."),
    Field(
      "letterSpacing", \.letterSpacing, .coordinate, into: \.style.letterSpacing, default: "0",
      "The points added after each character."),
    Field("language", \.language, .language, into: \.language, "By default, the preset's."),
    Field(
      "localized", \.isLocalized, .boolean, into: \.style.isLocalized, default: "false",
      "Takes the text for a key of `strings`."),
  ]

  static let fields: [Field<Reel.Text, Self>] =
    NumberFormat.fields.map { $0.inside(\.self, into: \.format) } + ownFields
    + FontChoice.fields().map { $0.inside(\.font, into: \.style.font) }
    + TextFitting.fields.map { $0.inside(\.self, into: \.fitting) }

  /// Nil in a build that leaves it out. The context is the layer's.
  func styledText(of layer: Layer, written: Reel.Text, _ outer: Lowering) throws -> StyledText? {
    guard !style.font.isSkipped else { return nil }
    let context: Lowering = outer["text"].with { $0.language = language ?? $0.language }
    let stops: [Double] = layer.animations.flatMap {
      $0.stops(of: "number", resting: layer.text.number.animatedValue).flatMap(\.numbers)
    }
    let counts: Bool = written.number != nil || !stops.isEmpty
    let given: [Reel.Text.Run] =
      written.runs.isEmpty
      ? [Reel.Text.Run(counts ? NumberFormat.placeholder : "").with { $0.isLocalized = false }] : written.runs
    let runs: [StyledRun] = try context.log.attemptEach(Array(given.indices)) { index in
      try style.styled(given[index], fontSize: layer.text.fontSize, given.count > 1 ? context[index] : context)
    }.flatMap { isMarkdown ? $0.parsedAsMarkdown : [$0] }
    if counts != runs.contains(where: { $0.text.contains(NumberFormat.placeholder) }) {
      let cause: String =
        counts
        ? "this text has no {number}, so its 'number' is not shown" : "{number} stays as it is without a 'number'"
      context.report(counts ? .warning : .note, cause)
    }
    return try StyledText(
      runs, counting: counts ? (format, [layer.text.number] + stops) : nil, content: layer.text, fitting: fitting,
      context)
  }
}

extension LayerType {
  static let text: LayerType = LayerType(
    "text", "Lines of text. They are not clipped to the bounds.", blank: Reel.Text(runs: []),
    layerKeys: TextSettings.layerKeys, settings: TextSettings(), keys: TextSettings.fields
  ) { layer, settings, written, context in
    // A counter takes the room of its longest value.
    let animations: [Animation] = written.layer.animations.compactMap { try? ValueType.animation.lower($0, context) }
    return try settings.styledText(of: layer.with { $0.animations = animations }, written: written.content, context)
      ?? NaturalSize(Size(1, 1))
  } finish: { layer, settings, written, context in
    layer.text =
      try settings.styledText(of: layer, written: written.content, context)?.content(in: layer.size) ?? layer.text
  }
}
