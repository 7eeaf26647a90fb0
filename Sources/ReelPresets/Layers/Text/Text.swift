import ReelScene
import ReelSchema

extension Reel {
  /// Lines of text, which are not clipped to the layer's bounds. It needs the package trait `Text`.
  public struct Text: LayerContent {
    /// Where lines lie across their layer. `natural` is the side on which the script begins.
    public enum Alignment: String, CaseIterable, Sendable {
      case natural, left, center, right
    }

    /// Where all lines together lie in their layer's height.
    public enum VerticalAlignment: String, CaseIterable, Sendable {
      case top, center, bottom
    }

    /// What is written; a line break starts a new line.
    public var text: String
    /// The typeface.
    public var font: Font
    /// In points.
    public var fontSize: Double
    /// Of the text.
    public var foregroundColor: Color
    /// Of each line.
    public var alignment: Alignment = .natural
    /// Of all lines together.
    public var verticalAlignment: VerticalAlignment = .top
    /// Whether lines are broken to fit the layer's width.
    public var isWrapped: Bool = false

    /// Creates text.
    public init(_ text: String, font: Font = Font(), fontSize: Double = 17, foregroundColor: Color = .label) {
      self.text = text
      self.font = font
      self.fontSize = fontSize
      self.foregroundColor = foregroundColor
    }
  }
}

extension Reel.Layer {
  /// Text, in an installed family or a font file. It needs the package trait `Text`.
  public static func text(
    _ text: String, frame: Reel.Frame? = nil, font: String? = nil, fontSize: Double = 17, color: Reel.Color = "label"
  ) -> Reel.Layer {
    Reel.Layer(Reel.Text(text, font: Reel.Font(font), fontSize: fontSize, foregroundColor: color), frame: frame)
  }
}

private struct TextSettings: Sendable {
  var text: String = ""
  var font: FontChoice = FontChoice()
  var wraps: Bool = false

  static let layerKeys: [LayerKey<Reel.Text>] = [
    LayerKey("fontSize", \.fontSize, .fontSize, into: \.text.fontSize, default: "17", "In points."),
    LayerKey("foregroundColor", \.foregroundColor, .color, into: \.text.color, default: "label", "Of the text."),
    LayerKey(
      "alignment", \.alignment, .choice("alignment"), into: \.text.alignment, default: "natural",
      "`natural` is the side on which the script begins."),
    LayerKey(
      "verticalAlignment", \.verticalAlignment, .choice("vertical alignment", aliases: [("middle", .center)]),
      into: \.text.verticalAlignment, default: "top", "Of all lines together."),
  ]

  static let fields: [Field<Reel.Text, Self>] = [
    Field("text", \.text, .text, into: \.text, "What is written; a line break starts a new line."),
    Field("wrapped", \.isWrapped, .boolean, into: \.wraps, default: "false", "Breaks lines to fit the layer's width."),
  ]
}

extension LayerType {
  static let text: LayerType = LayerType(
    "text", "Lines of text. They are not clipped to the bounds.", blank: Reel.Text(""),
    layerKeys: TextSettings.layerKeys,
    settings: TextSettings(), keys: TextSettings.fields + FontChoice.fields().map { $0.inside(\.font, into: \.font) }
  ) { layer, settings, _, context in
    layer.text = try settings.font.shape(
      settings.text, into: layer.text, in: layer.size, wraps: settings.wraps, context["text"])
  }
}
