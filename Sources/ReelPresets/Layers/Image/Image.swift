import ReelAssets
import ReelGraphics
import ReelScene
import ReelSchema

extension Reel {
  /// A picture from a file. Only its layer's `masksToBounds` rounds its corners or clips it.
  public struct Image: LayerContent {
    /// The path of a PNG, JPEG, GIF or WebP.
    public var file: String
    /// How the picture is fitted to the bounds.
    public var contentsGravity: ContentsGravity
    /// Its pixels to a point, where it is not resized.
    public var contentsScale: Double = 1
    /// How it is drawn larger than it is.
    public var magnificationFilter: MagnificationFilter = .linear

    /// Creates an image.
    public init(file: String, contentsGravity: ContentsGravity = .resize) {
      self.file = file
      self.contentsGravity = contentsGravity
    }
  }
}

extension LayerType {
  private static let imageKeys: [LayerKey<Reel.Image>] = [
    LayerKey(
      Field("file", \.file, .image, isRequired: true, "A PNG, JPEG, GIF or WebP, relative to the preset.") {
        $0.image.source = $1
      }),
    LayerKey(
      "contentsGravity", \.contentsGravity, .choice("gravity"), into: \.image.gravity, default: "resize",
      "How the picture is fitted to the bounds."),
    LayerKey(
      "contentsScale", \.contentsScale, .number(0.001...1000), into: \.image.scale, default: "1",
      "Its pixels to a point, where it is not resized."),
    LayerKey(
      "magnificationFilter", \.magnificationFilter, .choice("filter"), into: \.image.magnificationFilter,
      default: "linear", "`nearest` keeps enlarged pixels sharp squares, as pixel art needs."),
  ]

  static let image: LayerType = LayerType(
    "image", "A picture from a file. Only `masksToBounds` rounds its corners or clips it.", blank: Reel.Image(file: ""),
    layerKeys: imageKeys)
}

extension ValueType<String, PictureSource> {
  private static let mostMebibytes: Int = 512

  fileprivate static let image: Self = ValueType<String, String>.fileName.then { name, context in
    let (reference, files): (FileReference, InputFiles) = (context.file(named: name), context.load.files)
    return try context.load.once(for: reference) {
      let picture: PictureSource = try context.reading(name.quoted) {
        try files.asset(reference, limit: mostMebibytes) { try PictureSource($0, contents: $1, library: files.library) }
      }
      if picture.isAnimated { context.report(.note, "\(name.quoted) is animated; only its first frame is used") }
      if picture.hasUnreadProfile {
        context.report(.note, "the color profile of \(name.quoted) cannot be read, so its colors are taken for sRGB")
      }
      return picture
    }
  }
}
