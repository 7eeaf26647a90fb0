import ReelGraphics
import ReelSystem

extension FrameWriter {
  package static let apng: FrameWriter = FrameWriter(
    fastestRate: .fastestInMilliseconds,
    choices: [.quality, .plays]
  ) {
    try await APNGEncoder($0)
  }
}

/// An animated PNG of difference frames. It is lossless unless a quality below 100 limits its colours.
final class APNGEncoder: FrameEncoder {
  /// The colours double five times over the range of qualities, from 8 to just under 256.
  private static let minColors: Double = 8
  private static let levelsPerDoubling: Double = 20

  private let writer: APNGWriter
  private let frames: ParallelCompressor<APNGWriter.Image>
  private let nearest: NearestColor?

  init(_ encoding: Encoding) async throws {
    let writer = try APNGWriter(encoding)
    let compressors: Pool<PNGCompressor> = Pool { try PNGCompressor() }
    self.writer = writer
    frames = ParallelCompressor(
      encoding, needsPictureBefore: true,
      plan: { change in
        let part: Bitmap = change.picture.cropped(to: change.area)
        return { [before = change.before] in try compressors.withTool { Self.image(of: part, over: before, with: $0) } }
      }, write: writer.write)
    if let quality = encoding.settings.quality, quality < Quality.levels.upperBound {
      let histogram: Histogram = try await encoding.survey { $0.mapTranslucent { _ in .clear } }
      let colorCount = Int(Self.minColors * Maths.power(2, Double(quality) / Self.levelsPerDoubling))
      nearest = NearestColor(Quantizer.palette(for: histogram, colorCount: colorCount))
    } else {
      nearest = nil
    }
  }

  func append(_ patch: Bitmap) async throws {
    guard let nearest else { return try await frames.append(patch.straightened) }
    let reduced: Bitmap = patch.cropped(to: patch.bounds)
    let pixels: Row<Pixel> = reduced.elements
    let colors: [Pixel] = nearest.palette.colors
    for index in pixels.indices {
      pixels[index] = pixels[index].isOpaque ? colors[nearest.index(of: pixels[index])] : pixels[index].straightened
    }
    try await frames.append(reduced)
  }

  func finish() async throws {
    try await frames.finish()
    try writer.close()
  }

  /// The part as it is or as an overlay, whichever is smaller.
  private static func image(of part: Bitmap, over before: Bitmap?, with compressor: PNGCompressor) -> APNGWriter.Image {
    func image(_ picture: Bitmap, blends: Bool) -> APNGWriter.Image {
      APNGWriter.Image(area: part.bounds, data: compressor.imageData(of: picture, hasAlpha: true), blends: blends)
    }
    let replacing: APNGWriter.Image = image(part, blends: false)
    guard let overlay = before.flatMap(part.overlay) else { return replacing }
    let blending: APNGWriter.Image = image(overlay, blends: true)
    return blending.data.count < replacing.data.count ? blending : replacing
  }
}
