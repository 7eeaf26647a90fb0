import ReelAssets
import ReelGraphics
import ReelScene
import ReelSchema

extension LayerType {
  static let image: LayerType = LayerType(
    "image", "A picture from a file. Only `masksToBounds` rounds its corners or clips it.",
    layerKeys: [
      LayerKey(
        Key("file", \.image.source, imageFile, isRequired: true, "A PNG, JPEG, GIF or WebP, relative to the preset.")),
      LayerKey(
        "contentsGravity", \.image.gravity, .choice("gravity"), default: "resize",
        "How the picture is fitted to the bounds."),
      LayerKey(
        "contentsScale", \.image.scale, .number(0.001...1000), default: "1",
        "Its pixels to a point, where it is not resized."),
    ])

  private static let mostImageMebibytes: Int = 512

  private static let imageFile: Kind<(any ImageSource)?> = Kind(.text) { node, context in
    try context.load.once(in: \.images, for: node) { name in
      let file: ImageFile = try node.naming(name.quoted) {
        try ImageFile(context.load.files.bytes(namedBy: node, limit: mostImageMebibytes))
      }
      if file.hasMoreFrames {
        context.log.report(node.note("\(name.quoted) is animated; only its first frame is used"))
      }
      return StillImage(file.bitmap)
    }
  }
}
