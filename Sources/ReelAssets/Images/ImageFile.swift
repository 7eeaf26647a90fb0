import ReelGraphics

/// The first frame of a PNG, JPEG, GIF or WebP file, whatever its name says.
package struct ImageFile {
  private static let pngSignature: [UInt8] = [0x89] + "PNG".utf8
  private static let jpegStartOfImage: [UInt8] = [0xFF, 0xD8]

  /// "RIFF" and the file's length come before "WEBP".
  private static let riffHeaderBytes: Int = 8

  package let bitmap: Bitmap
  package let hasMoreFrames: Bool

  package init(_ bytes: [UInt8]) throws(AssetError) {
    if bytes.starts(with: Self.pngSignature) {
      self = try .png(bytes)
    } else if bytes.starts(with: Self.jpegStartOfImage) {
      self = try .jpeg(bytes)
    } else if bytes.starts(with: "GIF8".utf8) {
      self = try GIFReader(bytes).firstFrame()
    } else if bytes.dropFirst(Self.riffHeaderBytes).starts(with: "WEBP".utf8) {
      self = try .webP(bytes)
    } else {
      throw AssetError(bytes.isEmpty ? "is empty" : "is not a PNG, JPEG, GIF or WebP image")
    }
  }

  /// Takes over a bitmap whose alpha is straight.
  init(straight bitmap: Bitmap, hasMoreFrames: Bool = false) {
    let pixels: Row<Pixel> = bitmap.elements
    for index in pixels.indices where !pixels[index].isOpaque { pixels[index] = pixels[index].premultiplied }
    self.bitmap = bitmap
    self.hasMoreFrames = hasMoreFrames
  }

  /// A clear bitmap for a decoder, if the size that the file claims is within the limits.
  static func bitmap(width: some BinaryInteger, height: some BinaryInteger) throws(AssetError) -> Bitmap {
    guard width > 0, height > 0 else { throw AssetError("is a broken image: it has no pixels") }
    let bounds = PixelRect(width: Int(width), height: Int(height))
    if let excess = bounds.excess { throw AssetError(excess) }
    return Bitmap(bounds, filledWith: .clear)
  }
}
