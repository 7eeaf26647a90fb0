import ReelScene
import ReelSchema

private struct TextSettings: Sendable {
  var text: String = ""
  var font: FontSettings = FontSettings()
  var wraps: Bool = false
}

extension LayerType {
  static let text: LayerType = LayerType(
    "text", "Lines of text. They are not clipped to the bounds.",
    layerKeys: [
      LayerKey("fontSize", \.text.fontSize, .fontSize, default: "17", "In points."),
      LayerKey("foregroundColor", \.text.color, .color, default: "label", "Of the text.").readingDefault,
      LayerKey(
        "alignment", \.text.alignment, .choice("alignment"), default: "natural",
        "`natural` is the side on which the script begins."),
      LayerKey(
        "verticalAlignment", \.text.verticalAlignment, verticalAlignment, default: "top", "Of all lines together."),
    ], settings: TextSettings(),
    keys: [
      Key("text", \.text, .text, "What is written; a line break starts a new line."),
      Key("wrapped", \.wraps, .boolean, default: "false", "Breaks lines to fit the layer's width."),
    ] + FontSettings.keys().map { $0.inside(\.font) }
  ) { layer, settings, node, context in
    layer.text = try settings.font.setting(
      settings.text, into: layer.text, in: layer.size, wraps: settings.wraps, at: node["text"] ?? node, context)
  }

  private static let verticalAlignment: Kind<TextContent.VerticalAlignment> = .word(
    "vertical alignment", TextContent.VerticalAlignment.allCases.map { ($0.rawValue, $0) } + [("middle", .center)])
}
