import ReelGraphics
import ReelSystem

extension Format {
  package static let apng: Format = Format(
    name: "apng", fileExtension: "apng", borrowedExtension: "png", fastestRate: FrameRate(frames: 90)
  ) {
    try await APNGEncoder($0)
  }
}

/// An animated PNG of difference frames. It is lossless unless a quality below 100 limits its colours.
final class APNGEncoder: FrameEncoder {
  private let writer: APNGWriter
  private let frames: DistinctFrames<APNGWriter.Image>
  private let nearest: NearestColor?

  init(_ encoding: Encoding) async throws {
    let writer = try APNGWriter(encoding)
    let compressors: Pool<PNGCompressor> = Pool { try PNGCompressor() }
    self.writer = writer
    frames = DistinctFrames(
      encoding,
      plan: { before, after, changed in
        let part: Bitmap = after.cropped(to: changed)
        return {
          try compressors.withTool { compressor in
            let replacing = APNGWriter.Image(
              area: changed, data: compressor.imageData(of: part, hasAlpha: true), blends: false)
            guard let overlay = before.flatMap(part.overlay) else { return replacing }
            let data: [UInt8] = compressor.imageData(of: overlay, hasAlpha: true)
            return data.count < replacing.data.count
              ? APNGWriter.Image(area: changed, data: data, blends: true) : replacing
          }
        }
      }, write: writer.write)
    if let quality = encoding.settings.quality, quality < 100 {
      let histogram: Histogram = try await Histogram(surveying: encoding.source) { $0.mapTranslucent { _ in .clear } }
      nearest = NearestColor(
        Quantizer.palette(for: histogram, colorCount: Int(8 * Maths.power(2, Double(quality) / 20))))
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
}
