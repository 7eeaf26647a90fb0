import ReelGraphics
import ReelSystem

extension FrameWriter {
  package static let webP: FrameWriter = FrameWriter(
    standardQuality: .lossless, fastestRate: .fastestInMilliseconds,
    choices: [.quality, .plays],
    check: { clip, _ in
      guard WebPImage.isAvailable else { throw OperationError(WebPImage.missingTrait) }
      guard max(clip.canvas.width, clip.canvas.height) <= WebPImage.longestSide else {
        throw OperationError("a WebP can have at most 16,383 pixels a side")
      }
      guard clip.plays.count ?? 0 <= WebPWriter.maxPlays else {
        throw OperationError("a WebP can play at most 65,535 times, or for ever")
      }
    }, makeEncoder: { try await WebPEncoder($0) })
}

/// An animated WebP of difference frames: lossless, unless a quality is given and makes the frame smaller.
///
/// WebP's own lossy coding smears a screen's text, and takes more bytes for it than a GIF. So a screen recording loses
/// what its GIF would.
final class WebPEncoder: FrameEncoder {
  /// An overlay's holes are taken to pay for themselves where more than one pixel in this many is one.
  private static let pixelsPerHole: Int = 3

  private let writer: WebPWriter
  private let frames: ParallelCompressor<WebPImage>
  private let noise: NoiseFilter
  private let filter: PaletteFilter?

  init(_ encoding: Encoding) async throws {
    let loss: GIFQuality? = encoding.source.clip.isNoisy ? encoding.settings.quality.map(GIFQuality.init) : nil
    noise = NoiseFilter(for: encoding, quality: loss)
    filter = if let loss { try await PaletteFilter(encoding, quality: loss) } else { nil }
    let quality: Quality = (filter == nil ? encoding.settings.quality.map(Quality.level) : nil) ?? .lossless
    writer = try WebPWriter(encoding)
    frames = ParallelCompressor(
      encoding, needsPictureBefore: true,
      plan: { change in
        // A frame's offset is stored halved.
        let area: PixelRect = change.area
        let part: Bitmap = change.picture.cropped(
          to: PixelRect(columns: area.minX & ~1..<area.maxX, rows: area.minY & ~1..<area.maxY))
        return { [before = change.before] in try Self.image(of: part, over: before, quality: quality) }
      }, write: writer.write)
  }

  func append(_ patch: Bitmap) async throws { try await noise.append(patch, into: queue) }

  private func queue(_ given: Bitmap) async throws {
    let patch: Bitmap = given.straightened
    if let filter { try await filter.append(patch, into: frames.append) } else { try await frames.append(patch) }
  }

  func finish() async throws {
    try await noise.finish(into: queue)
    try await filter?.finish(into: frames.append)
    try await frames.finish()
    try writer.close()
  }

  /// Flat art is smaller without loss.
  private static func image(of part: Bitmap, over before: Bitmap?, quality: Quality) throws -> WebPImage {
    let exact: WebPImage = try exactImage(of: part, over: before)
    guard quality != .lossless else { return exact }
    let lossy = try WebPImage(part, quality: quality, blends: false)
    return lossy.chunks.count < exact.chunks.count ? lossy : exact
  }

  /// The part as it is or as an overlay. Trying both would double the time.
  private static func exactImage(of part: Bitmap, over before: Bitmap?) throws -> WebPImage {
    guard let overlay = before.flatMap(part.overlay),
      overlay.elements.count(where: { $0 == .clear }) > part.bounds.area / pixelsPerHole
    else { return try WebPImage(part, quality: .lossless, blends: false) }
    return try WebPImage(overlay, quality: .lossless, blends: true)
  }
}
