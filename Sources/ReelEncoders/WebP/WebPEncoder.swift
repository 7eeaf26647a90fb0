import ReelGraphics
import ReelSystem

extension Format {
  package static let webP: Format = Format(
    name: "webp", fileExtension: "webp", standardQuality: 101, fastestRate: FrameRate(frames: 90),
    check: { clip, _ in
      guard WebPImage.isAvailable else { throw EncodingError(WebPImage.missingTrait) }
      guard max(clip.canvas.width, clip.canvas.height) <= 16_383 else {
        throw EncodingError("a WebP can have at most 16,383 pixels a side")
      }
      guard clip.plays.count ?? 0 <= 65_535 else {
        throw EncodingError("a WebP can play at most 65,535 times, or for ever")
      }
    }, makeEncoder: { try WebPEncoder($0) })
}

/// An animated WebP of difference frames: lossless, or lossy if a quality is given.
final class WebPEncoder: FrameEncoder {
  private let writer: WebPWriter
  private let frames: DistinctFrames<WebPImage>

  init(_ encoding: Encoding) throws {
    let quality: Int? = encoding.settings.quality
    writer = try WebPWriter(encoding)
    frames = DistinctFrames(
      encoding,
      plan: { before, after, changed in
        // A frame's offset is stored halved.
        let part: Bitmap = after.cropped(
          to: PixelRect(columns: changed.minX & ~1..<changed.maxX, rows: changed.minY & ~1..<changed.maxY))
        return {
          // Trying both would double the time. An overlay's holes pay for themselves where there are many.
          let overlay: Bitmap? = quality == nil ? before.flatMap(part.overlay) : nil
          guard let overlay, overlay.elements.count(where: { $0 == .clear }) > part.bounds.area / 3 else {
            return try WebPImage(part, quality: quality, blends: false)
          }
          return try WebPImage(overlay, quality: nil, blends: true)
        }
      }, write: writer.write)
  }

  func append(_ patch: Bitmap) async throws { try await frames.append(patch.straightened) }

  func finish() async throws {
    try await frames.finish()
    try writer.close()
  }
}
