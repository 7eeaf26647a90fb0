import ReelGraphics
import ReelSystem

#if WebP
  import CWebP
#endif

/// One frame of a WebP, compressed by libwebp.
struct WebPImage: Sendable {
  static let missingTrait: String = "WebP " + Traits.absence(of: "WebP")

  let area: PixelRect

  /// The chunks of its alpha and its colours, without a file's header.
  let chunks: [UInt8]

  /// Whether it is drawn over what is there, and does not replace it.
  let blends: Bool

  /// The picture's alpha is straight. Without a quality, it is kept exactly.
  init(_ picture: Bitmap, quality: Int?, blends: Bool) throws {
    let file: [UInt8] = try Self.file(of: picture, quality: quality)
    // A lossy picture with alpha has an extended header of 18 bytes after the first 12.
    chunks = Array(file.dropFirst(file.dropFirst(12).starts(with: "VP8X".utf8) ? 30 : 12))
    area = picture.bounds
    self.blends = blends
  }

  #if WebP
    static let isAvailable: Bool = true

    private static func file(of bitmap: Bitmap, quality: Int?) throws -> [UInt8] {
      var settings = WebPConfig()
      var picture = WebPPicture()
      var output = WebPMemoryWriter()
      guard WebPConfigInit(&settings) != 0, WebPPictureInit(&picture) != 0 else {
        throw EncoderError("libwebp's version does not match")
      }
      WebPMemoryWriterInit(&output)
      defer {
        WebPPictureFree(&picture)
        WebPMemoryWriterClear(&output)
      }
      settings.lossless = quality == nil ? 1 : 0
      settings.quality = Float(quality ?? 75)
      settings.method = 4
      picture.use_argb = 1
      picture.width = Int32(bitmap.bounds.width)
      picture.height = Int32(bitmap.bounds.height)
      picture.writer = WebPMemoryWrite
      let isDone: Bool = withUnsafeMutablePointer(to: &output) { output in
        picture.custom_ptr = UnsafeMutableRawPointer(output)
        let isImported: Int32 = bitmap.elements.withUnsafeMutableBytes {
          WebPPictureImportRGBA(
            &picture, $0.baseAddress?.assumingMemoryBound(to: UInt8.self), Int32(4 * bitmap.bounds.width))
        }
        return isImported != 0 && WebPEncode(&settings, &picture) != 0
      }
      guard isDone else { throw EncoderError("libwebp failed with error \(picture.error_code.rawValue)") }
      return Array(UnsafeBufferPointer(start: output.mem, count: output.size))
    }
  #else
    static let isAvailable: Bool = false

    private static func file(of bitmap: Bitmap, quality: Int?) throws -> [UInt8] { throw EncoderError(missingTrait) }
  #endif
}
