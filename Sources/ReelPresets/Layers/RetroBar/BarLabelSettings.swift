import ReelGraphics
import ReelScene
import ReelSchema

/// A bar's `label`: its text alone, or a map with its looks.
struct BarLabelSettings: Sendable {
  private static let placeholder: String = "{percent}"

  private var template: String = placeholder + "%"
  private var font: FontSettings = FontSettings(weight: 600, hasMonospacedDigits: true)
  private var fontSize: Double?
  private var alignment: TextContent.Alignment = .center
  private var color: Color?
  private var colorOnFill: Color = .white

  private static let table: Keys<BarLabelSettings> = Keys(
    "a label",
    [
      Key("text", \.template, .text, default: "{percent}%", "`{percent}` stands for the shown value."),
      Key("fontSize", \.fontSize, Kind.fontSize.optional, "By default, 0.6 of the bar's height."),
      Key("alignment", \.alignment, .choice("alignment"), default: "center", "Along the bar."),
      Key("color", \.color, Kind.color.optional, "On the track. By default, black or white, whichever shows better."),
      Key("fillColor", \.colorOnFill, .color, default: "white", "On the fill."),
    ] + FontSettings.keys(weight: "semibold", monospacedDigits: "true").map { $0.inside(\.font) })

  static let kind: Kind<RetroBar.Label> = Kind(.oneOf([.text, table.form])) { node, context in
    if node.entries?.first?.value.isBlank == true {
      throw node.problem("YAML reads braces as a map; put the label in quotes")
    }
    let settings: BarLabelSettings =
      try node.entries == nil
      ? BarLabelSettings(template: Kind.text.read(node, context)) : table.read(node, from: BarLabelSettings(), context)
    return try settings.label(at: node["text"] ?? node, context)
  }

  private func label(at node: Node, _ context: PresetContext) throws -> RetroBar.Label {
    let pieces: ArraySlice<Substring> = template.split(separator: "{", omittingEmptySubsequences: false).dropFirst()
    let words: [String] = pieces.compactMap { piece in piece.firstIndex(of: "}").map { "{" + piece[...$0] } }
    if let stray = words.first(where: { $0 != Self.placeholder }) {
      throw node.problem(Spelling.unknown("placeholder", stray, among: [Self.placeholder]))
    }
    let size: Size = context.layer.size
    var content = TextContent()
    content.alignment = alignment
    content.verticalAlignment = .center
    content.fontSize = fontSize ?? min(size.height * 0.6, size.width * 0.3)
    let texts: [TextContent] = try (words.isEmpty ? 0...0 : 0...100).map { percent in
      try font.setting(
        template.replacing(Self.placeholder, with: String(percent)), into: content, in: size, at: node, context)
    }
    return RetroBar.Label(texts: texts, color: color, colorOnFill: colorOnFill)
  }
}
