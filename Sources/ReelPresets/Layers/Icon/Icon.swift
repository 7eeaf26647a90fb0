import ReelGraphics
import ReelScene
import ReelSchema
import ReelSystem

extension Reel {
  /// A picture or an emoji, as large as fits the layer's bounds. Data can so hold either under one key.
  public struct Icon: LayerContent {
    /// The path of an image; or any other text, such as an emoji.
    public var name: String

    /// Creates an icon.
    public init(_ name: String) { self.name = name }
  }
}

extension LayerType {
  private static let imageExtensions: Set<String> = ["svg", "svgz", "png", "jpg", "jpeg", "gif", "webp"]

  /// An emoji is about a quarter wider than its font size.
  private static let fontSizePerSide: Double = 0.8

  private static let iconKeys: [Field<Reel.Icon, Void>] = [
    Field("name", \.name, .text, isRequired: true, "An image's file; or any other text, such as an emoji.") { _, _ in }
  ]

  static let icon: LayerType = LayerType(
    "icon", "A picture or an emoji, as large as fits the bounds.", blank: Reel.Icon(""), settings: (), keys: iconKeys,
    finish: { layer, _, written, context in
      let name: String = written.content.name
      let glyph: Reel.Text = Reel.Text(name, fontSize: max(1, layer.size.shorterSide * fontSizePerSide)).with {
        ($0.alignment, $0.verticalAlignment, $0.minimumScaleFactor) = (.center, .center, 0.01)
      }
      let part: Reel.Layer =
        imageExtensions.contains(FilePath.stemAndExtension(of: name).extension)
        ? Reel.Layer(Reel.Image(file: name, contentsGravity: .resizeAspect)) : Reel.Layer(glyph)
      layer.sublayers.insert(try ValueType.layer.lower(part, context["name"]).with { $0.provenance = nil }, at: 0)
    })
}
