import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema
import ReelSystem

extension Reel {
  /// A picture or an emoji, as large as fits the layer's bounds. Data can so hold either under one key.
  public struct Icon: LayerContent {
    /// An image's file; or an emoji, a sign or an initial.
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

  /// Whether it reads as `star`, `checkmark.circle.fill` or a path, and not as something to show, such as `A` or `1.5`.
  private var isIdentifier: Bool {
    guard name.count > 1, name.allSatisfy({ $0.isASCII && !$0.isWhitespace }), name.contains(where: \.isLetter) else {
      return false
    }
    let hasParts: Bool = name.split(separator: ".").dropFirst().contains { $0.count > 1 && $0.first?.isLetter == true }
    return hasParts || name.contains("/") && name.count > 3 || name.allSatisfy(\.isLowercase)
  }

  func finish(_ layer: inout Layer, _: Void, of written: Reel.Layer, _ context: Lowering) throws {
    let isImage: Bool = Self.imageExtensions.contains(FilePath.stemAndExtension(of: name).extension)
    guard isImage || !isIdentifier else {
      throw context["name"].problem(
        "\(name.quoted) is neither an image's file nor an emoji; for an SF Symbol, export it as SVG from Apple's app, and name that file"
      )
    }
    let glyph: Reel.Text = Reel.Text(name, fontSize: max(1, layer.size.shorterSide * Self.fontSizePerSide)).with {
      ($0.alignment, $0.verticalAlignment, $0.minimumScaleFactor) = (.center, .center, 0.01)
    }
    var part: Reel.Layer =
      isImage ? Reel.Layer(Reel.Image(file: name, contentsGravity: .resizeAspect)) : Reel.Layer(glyph)
    part.origin = Origin(node: context["name"].place.node)
    layer.sublayers.insert(try ValueType.layer.lower(part, context["name"]).with { $0.provenance = nil }, at: 0)
  }
}
