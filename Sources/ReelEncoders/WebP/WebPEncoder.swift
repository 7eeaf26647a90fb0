import ReelGraphics

extension Format {
  package static let webP: Format = Format(
    name: "webp", fileExtension: "webp", standardQuality: 101, fastestRate: FrameRate(frames: 90),
    check: { clip, _ in
      guard WebPImage.isAvailable else { throw EncoderError(WebPImage.missingTrait) }
      guard max(clip.canvas.width, clip.canvas.height) <= 16_383 else {
        throw EncoderError("a WebP can have at most 16,383 pixels a side")
      }
      guard clip.plays.count ?? 0 <= 65_535 else {
        throw EncoderError("a WebP can play at most 65,535 times, or for ever")
      }
    }, makeEncoder: { try WebPEncoder($0) })
}

/// An animated WebP of difference frames: lossless, or lossy if a quality is given.
final class WebPEncoder: FrameEncoder {
  private let writer: WebPWriter
  private let frames: ParallelCompressor<WebPImage>

  init(_ encoding: Encoding) throws {
    let quality: Int? = encoding.settings.quality
    writer = try WebPWriter(encoding)
    frames = ParallelCompressor(
      encoding, needsPictureBefore: quality == nil,
      plan: { change in
        // A frame's offset is stored halved.
        let area: PixelRect = change.area
        let part: Bitmap = change.picture.cropped(
          to: PixelRect(columns: area.minX & ~1..<area.maxX, rows: area.minY & ~1..<area.maxY))
        return { [before = change.before] in try Self.image(of: part, over: before, quality: quality) }
      }, write: writer.write)
  }

  func append(_ patch: Bitmap) async throws { try await frames.append(patch.straightened) }

  func finish() async throws {
    try await frames.finish()
    try writer.close()
  }

  /// Trying both would double the time. An overlay's holes pay for themselves where there are many.
  private static func image(of part: Bitmap, over before: Bitmap?, quality: Int?) throws -> WebPImage {
    guard let overlay = before.flatMap(part.overlay),
      overlay.elements.count(where: { $0 == .clear }) > part.bounds.area / 3
    else { return try WebPImage(part, quality: quality, blends: false) }
    return try WebPImage(overlay, quality: nil, blends: true)
  }
}
