import ReelAssets
import ReelGraphics
import ReelInputs
import ReelKeys
import ReelLayout
import ReelScene
import ReelSchema
import ReelSystem

extension Reel {
  /// A picture from a file. Only its layer's `masksToBounds` rounds its corners or clips it.
  public struct Image: LayerContent {
    /// A PNG, JPEG, GIF, WebP or SVG, relative to the preset.
    public var file: String
    /// How it is fitted to the bounds. By default `resize`, or on a device's screen `resizeAspectFill`.
    public var contentsGravity: ContentsGravity?
    /// Its pixels to a point, where it is not resized.
    public var contentsScale: Double = 1
    /// `nearest` keeps enlarged pixels sharp squares, as pixel art needs.
    public var magnificationFilter: MagnificationFilter = .linear
    /// The part that is shown, in unit space.
    public var contentsRect: UnitRect = .whole
    /// The part of that which stretches, while the corners keep their size.
    public var contentsCenter: UnitRect = .whole
    /// Paints it as a template: this color, through the picture's alpha.
    public var tintColor: Color?

    /// Creates an image.
    public init(file: String, contentsGravity: ContentsGravity? = nil) {
      self.file = file
      self.contentsGravity = contentsGravity
    }
  }
}

extension Reel.Image: SizedLayerKind {
  static let type: LayerType = LayerType(blank: Self(file: ""))

  static let layerKeys: [LayerKey<Self>] = [
    LayerKey(
      Field("file", \.file, .image, isRequired: true) {
        $0.image.source = $1
      }),
    LayerKey(Field("contentsGravity", \.contentsGravity, .choice("gravity"), into: \.image.gravity)),
    LayerKey("contentsScale", \.contentsScale, .number(0.001...1000), into: \.image.scale),
    LayerKey("magnificationFilter", \.magnificationFilter, .choice("filter"), into: \.image.magnificationFilter),
    LayerKey("contentsRect", \.contentsRect, .unitRect, into: \.image.contentsRect),
    LayerKey("contentsCenter", \.contentsCenter, .unitRect, into: \.image.contentsCenter),
    LayerKey("tintColor", \.tintColor, .color, into: \.image.tintColor),
  ]

  func sizing(_ layer: Layer, _: Void, of written: Reel.Layer, _ context: Lowering) throws -> any Sizing {
    NaturalSize(layer.image.naturalSize)
  }

  func finish(_ layer: inout Layer, _: Void, of written: Reel.Layer, _ context: Lowering) throws {
    guard let source = layer.image.source, layer.size == context.footage.statusBar?.screen else { return }
    var retouching = Retouching()
    retouching.statusBar = context.footage.recordedStatusBar(in: source.size)
    layer.image.source = retouching.applied(to: source)
  }

}

extension ValueType<String, any ImageSource> {
  fileprivate static let image: Self = ValueType<String, String>.fileName.then { name, context in
    let reference: FileReference = context.file(named: name)
    // An included preset may have another language.
    return try context.load.once(for: reference, variant: [context.language?.value.tag]) {
      let file: ImageFile = try context.reading(name.quoted) { try context.load.files.image(reference) }
      return try context.source(of: file, named: name, path: reference.path)
    }
  }
}

extension Lowering {
  /// Reports what is left out of it. Without a path, it can name no other file.
  func source(of file: ImageFile, named name: String, path: String?) throws -> any ImageSource {
    switch file {
    case .picture(let picture):
      if picture.isAnimated {
        report(.note, "\(name.quoted) is animated; only its first frame is used, and 'type: video' plays it")
      }
      for note in picture.notes { report(.warning, "\(name.quoted) \(note)") }
      return picture
    case .drawing(let file):
      load.files.usesFonts = true
      let drawing: SVGFile.Drawing = try reading(name.quoted) {
        try file.drawing(in: language?.value, library: load.files.library)
      }
      for warning in drawing.warnings { report(.warning, "\(name.quoted) \(warning)") }
      if let path { follow(drawing.references, from: path) }
      return drawing.source
    }
  }

  /// Makes the files that a drawing names inputs, and warns of those that librsvg would leave out in silence.
  private func follow(_ references: [String], from drawing: String) {
    for reference in references {
      let path: String = FilePath.resolving(reference, beside: drawing)
      guard !reference.contains("://"), FileSystem.isInside(FilePath.folder(of: drawing), path) else {
        report(.warning, "\(drawing.quoted) refers to \(reference.quoted), which is outside its folder and is left out")
        continue
      }
      let isNew: Bool = !load.files.paths.contains(path)
      load.files.remember(path)
      if FileSystem.kind(of: path) != .regular {
        report(.warning, "\(drawing.quoted) refers to \(reference.quoted), which is missing and is left out")
      } else if isNew, FilePath.stemAndExtension(of: path).extension == "svg",
        case .drawing(let inner)? = try? load.files.image(FileReference(name: path, location: nil))
      {
        follow((try? inner.drawing(in: language?.value, library: load.files.library))?.references ?? [], from: path)
      }
    }
  }
}
