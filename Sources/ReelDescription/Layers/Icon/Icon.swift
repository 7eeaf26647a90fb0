import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema
import ReelSystem

extension Reel {
  /// A picture or an emoji, as large as fits the layer's bounds. Data can so hold either under one key.
  public struct Icon: LayerContent {
    /// An image's file; or any other text, such as an emoji.
    public var name: String

    /// Creates an icon.
    public init(_ name: String) { self.name = name }
  }
}

extension Reel.Icon: LayerKind {
  static let type: LayerType = LayerType(blank: Self(""))

  private static let imageExtensions: Set<String> = ["svg", "svgz", "png", "jpg", "jpeg", "gif", "webp"]

  /// An emoji is about a quarter wider than its font size.
  private static let fontSizePerSide: Double = 0.8

  static let keys: [Field<Self, Void>] = [
    Field("name", \.name, .text, isRequired: true)
  ]

  func finish(_ layer: inout Layer, _: Void, of written: Reel.Layer, _ context: Lowering) throws {
    let glyph: Reel.Text = Reel.Text(name, fontSize: max(1, layer.size.shorterSide * Self.fontSizePerSide)).with {
      ($0.alignment, $0.verticalAlignment, $0.minimumScaleFactor) = (.center, .center, 0.01)
    }
    var part: Reel.Layer =
      Self.imageExtensions.contains(FilePath.stemAndExtension(of: name).extension)
      ? Reel.Layer(Reel.Image(file: name, contentsGravity: .resizeAspect)) : Reel.Layer(glyph)
    part.origin = Origin(node: context["name"].place.node)
    layer.sublayers.insert(try ValueType.layer.lower(part, context["name"]).with { $0.provenance = nil }, at: 0)
  }
}
