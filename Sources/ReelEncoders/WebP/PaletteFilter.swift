import ReelGraphics

/// Turns frames into what a GIF of them would show, which a lossless format then holds in fewer bytes than that GIF.
///
/// Pixels that are not opaque pass as they are.
final class PaletteFilter {
  /// A picture that a full palette shows with more than this mean squared error, 38 dB, is a photograph.
  private static let maxMeanError: Int = 30

  private let planner: GIFPlanner
  private var frames: DistinctFrames<Bitmap> = DistinctFrames()

  /// The patches of the runs that wait, with their translucent pixels, and what the patches before them add up to.
  private var originals: [Bitmap] = []
  private var original: Canvas = Canvas()

  /// Nil for photographs, which a transform codec suits better.
  init?(_ encoding: Encoding, quality: GIFQuality) async throws {
    let survey: Histogram = try await Histogram(surveying: encoding.source, flatten: Self.opaquePart)
    let full = NearestColor(Quantizer.palette(for: survey, colorCount: Palette.maxColors))
    guard survey.error(with: full) <= Self.maxMeanError * survey.pixelCount else { return nil }
    planner = GIFPlanner(
      canvas: encoding.source.clip.canvas, palettes: PaletteChooser(survey: survey, quality: quality), quality: quality,
      dithers: false, workers: encoding.workers)
  }

  /// Takes the next frame, or nil after the last, and hands on the patches that are settled.
  func filter(_ patch: Bitmap?, into receive: (Bitmap) async throws -> Void) async throws {
    if let patch, let changed = frames.append(patch, item: { Self.opaquePart(of: patch.cropped(to: $0)) }) {
      originals.append(patch.cropped(to: changed))
    }
    while let run = frames.takeOldest(leaving: patch == nil ? 0 : planner.lookAheadDepth) {
      original.take(originals.removeFirst())
      let written: PixelRect = try await planner.image(for: run, later: frames.waiting, next: nil)?.area ?? .empty
      let result: Bitmap = planner.shown.cropped(to: written.union(run.item.bounds))
      for y in result.bounds.rows {
        let (pixels, exact): (Row<Pixel>, Row<Pixel>) = (result.row(y), original.picture.row(y, result.bounds.columns))
        for x in pixels.indices where !exact[x].isOpaque { pixels[x] = exact[x] }
      }
      try await receive(result)
      for _ in run.frames.dropFirst() { try await receive(Bitmap(unfilled: .empty)) }
    }
  }

  private static func opaquePart(of patch: Bitmap) -> Bitmap { patch.mapTranslucent { _ in .clear } }
}
