import ReelAssets
import ReelGraphics
import ReelInputs
import ReelKeys
import ReelLanguages
import ReelLayout
import ReelScene
import ReelSchema

struct TextSettings: Sendable {
  var style: RunSettings = RunSettings()
  var fitting: TextFitting = TextFitting()
  var format: NumberFormat = NumberFormat()
  var isMarkdown: Bool = false
  var language: NamedLanguage?

  static let layerKeys: [LayerKey<Reel.Text>] = [
    LayerKey("fontSize", \.fontSize, .fontSize, into: \.text.fontSize),
    LayerKey("foregroundColor", \.foregroundColor, .color, into: \.text.color),
    LayerKey("alignment", \.alignment, .choice("alignment"), into: \.text.alignment),
    LayerKey(
      "verticalAlignment", \.verticalAlignment, .choice("vertical alignment", aliases: [("middle", .center)]),
      into: \.text.verticalAlignment),
    LayerKey("reveal", \.reveal, .fraction, into: \.text.reveal.share),
    LayerKey("revealBy", \.revealUnit, .choice("unit"), into: \.text.reveal.unit),
    LayerKey("revealEffect", \.revealEffect, .choice("effect"), into: \.text.reveal.effect),
    LayerKey("number", \.number, .number(ICU.numbers), into: \.text.number),
  ]

  private static let ownFields: [Field<Reel.Text, Self>] = [
    Field("text", \.runs, .runs),
    Field("markdown", \.isMarkdown, .boolean, into: \.isMarkdown),
    Field("underline", \.isUnderlined, .boolean, into: \.style.isUnderlined),
    Field("strikethrough", \.isStruckThrough, .boolean, into: \.style.isStruckThrough),
    Field("letterSpacing", \.letterSpacing, .coordinate, into: \.style.letterSpacing),
    Field("language", \.language, .language, into: \.language),
    Field("localized", \.isLocalized, .boolean, into: \.style.isLocalized),
    Field("arguments", \.arguments, .arguments, into: \.style.arguments),
  ]

  static let fields: [Field<Reel.Text, Self>] =
    NumberFormat.fields.map { $0.inside(\.self, into: \.format) } + ownFields
    + FontChoice.fields.map { $0.inside(\.font, into: \.style.font) }
    + TextFitting.fields.map { $0.inside(\.self, into: \.fitting) }

  /// Nil in a build that leaves it out. The context is the layer's.
  func styledText(of layer: Layer, written: Reel.Text, _ outer: Lowering) throws -> StyledText? {
    guard !style.font.isSkipped else { return nil }
    let context: Lowering = outer["text"].with { $0.environment.language = language ?? $0.language }
    let stops: [Double] = layer.animations.flatMap {
      $0.stops(of: \.text.number, resting: layer.text.number.animatedValue).flatMap(\.numbers)
    }
    let counts: Bool = written.number != nil || !stops.isEmpty
    let given: [Reel.Text.Run] =
      written.runs.isEmpty
      ? [Reel.Text.Run(counts ? NumberFormat.placeholder : "").with { $0.isLocalized = false }] : written.runs
    let phrases: [Phrase] = try context.log.attemptEach(Array(given.indices)) { index in
      try style.phrase(given[index], fontSize: layer.text.fontSize, counts: counts, context[index], layer: outer)
    }
    if try counts != phrases.contains(where: { try $0.showsNumber() }) {
      let cause: String =
        counts
        ? "this text has no {number}, so its 'number' is not shown" : "{number} stays as it is without a 'number'"
      context.report(counts ? .warning : .note, cause)
    }
    let runs: @Sendable (Double) throws -> [StyledRun] = {
      [format, isMarkdown, tag = context.language?.value.tag] value in
      let shown: Double = value.clamped(to: ICU.numbers)
      let number: (Double, String, Int)? = counts ? (shown, try format.text(of: shown, in: tag), format.decimals) : nil
      return try phrases.flatMap { try $0.runs(number: number, isMarkdown: isMarkdown) }
    }
    let all: [[StyledRun]] = try context.place.locating { try ([layer.text.number] + stops).map(runs) }
    func length(_ runs: [StyledRun]) -> Int { runs.reduce(0) { $0 + $1.text.count } }
    return try StyledText(
      all.max { length($0) < length($1) } ?? [], counting: counts ? runs : nil, content: layer.text, fitting: fitting,
      context)
  }
}

extension Reel.Text: SizedLayerKind {
  static let type: LayerType = LayerType(blank: Self(runs: []))
  static let settings: TextSettings = TextSettings()
  static let keys: [Field<Self, TextSettings>] = TextSettings.fields
  static let layerKeys: [LayerKey<Self>] = TextSettings.layerKeys

  func sizing(_ layer: Layer, _ settings: TextSettings, of written: Reel.Layer, _ context: Lowering) throws
    -> any Sizing
  {
    // A counter takes the room of its longest value.
    let animations: [Animation] = written.animations.compactMap { try? ValueType.animation.lower($0, context) }
    return try settings.styledText(of: layer.with { $0.animations = animations }, written: self, context)
      ?? NaturalSize(Size(1, 1))
  }

  func finish(_ layer: inout Layer, _ settings: TextSettings, of written: Reel.Layer, _ context: Lowering) throws {
    layer.text =
      try settings.styledText(of: layer, written: self, context)?.content(in: layer.size) ?? layer.text
  }
}
