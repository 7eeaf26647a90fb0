import ReelGraphics
import ReelSystem

#if WebP
  import CWebP
#endif

/// One frame of a WebP, compressed by libwebp.
struct WebPImage: Sendable {
  static let missingTrait: String = "WebP " + Traits.absence(of: "WebP")

  /// libwebp's `WEBP_MAX_DIMENSION`: a side has 14 bits.
  static let longestSide: Int = 1 << 14 - 1

  /// `RIFF`, the size and `WEBP`. A lossy picture with alpha has a `VP8X` chunk after them.
  private static let fileHeaderSize: Int = 12
  private static let extendedHeaderSize: Int = 18

  let area: PixelRect

  /// The chunks of its alpha and its colours, without a file's header.
  let chunks: [UInt8]

  /// Whether it is drawn over what is there, and does not replace it.
  let blends: Bool

  /// The picture's alpha is straight.
  init(_ picture: Bitmap, quality: Quality, blends: Bool) throws {
    let file: [UInt8] = try Self.file(of: picture, quality: quality)
    let body: ArraySlice<UInt8> = file.dropFirst(Self.fileHeaderSize)
    chunks = Array(body.dropFirst(body.starts(with: "VP8X".utf8) ? Self.extendedHeaderSize : 0))
    area = picture.bounds
    self.blends = blends
  }

  #if WebP
    static let isAvailable: Bool = true

    /// libwebp's defaults for how hard it tries. Without loss, its quality is a measure of effort too.
    private static let method: Int32 = 4
    private static let losslessEffort: Float = 75

    private static func file(of bitmap: Bitmap, quality: Quality) throws -> [UInt8] {
      var settings = WebPConfig()
      var picture = WebPPicture()
      var output = WebPMemoryWriter()
      guard WebPConfigInit(&settings) != 0, WebPPictureInit(&picture) != 0 else {
        throw OperationError("libwebp's version does not match")
      }
      WebPMemoryWriterInit(&output)
      defer {
        WebPPictureFree(&picture)
        WebPMemoryWriterClear(&output)
      }
      switch quality {
      case .level(let level):
        settings.lossless = 0
        settings.quality = Float(level)
      case .lossless:
        settings.lossless = 1
        settings.quality = losslessEffort
      }
      settings.method = method
      picture.use_argb = 1
      picture.width = Int32(bitmap.bounds.width)
      picture.height = Int32(bitmap.bounds.height)
      picture.writer = WebPMemoryWrite
      picture.progress_hook = { _, _ in Task.isCancelled ? 0 : 1 }
      let isDone: Bool = withUnsafeMutablePointer(to: &output) { output in
        picture.custom_ptr = UnsafeMutableRawPointer(output)
        let isImported: Int32 = bitmap.elements.withUnsafeMutableBytes {
          WebPPictureImportRGBA(
            &picture, $0.baseAddress?.assumingMemoryBound(to: UInt8.self),
            Int32(bitmap.bounds.width * MemoryLayout<Pixel>.stride))
        }
        return isImported != 0 && WebPEncode(&settings, &picture) != 0
      }
      try Task.checkCancellation()
      guard isDone else { throw OperationError("libwebp failed with error \(picture.error_code.rawValue)") }
      return Array(UnsafeBufferPointer(start: output.mem, count: output.size))
    }
  #else
    static let isAvailable: Bool = false

    private static func file(of bitmap: Bitmap, quality: Quality) throws -> [UInt8] {
      throw OperationError(missingTrait)
    }
  #endif
}
