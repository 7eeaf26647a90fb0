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
    let survey: Histogram = try await encoding.survey(flatten: Self.opaquePart)
    let full = NearestColor(Quantizer.palette(for: survey, colorCount: Palette.maxColors))
    guard survey.error(with: full) <= Self.maxMeanError * survey.pixelCount else { return nil }
    planner = GIFPlanner(
      canvas: encoding.source.clip.canvas, palettes: PaletteChooser(survey: survey, quality: quality), quality: quality,
      dithers: false, workers: encoding.workers)
  }

  func append(_ patch: Bitmap, into receive: (Bitmap) async throws -> Void) async throws {
    frames.append(patch) { changed in
      let part: Bitmap = patch.cropped(to: changed)
      originals.append(part)
      return Self.opaquePart(of: part)
    }
    try await handOn(leaving: planner.lookAheadDepth, to: receive)
  }

  func finish(into receive: (Bitmap) async throws -> Void) async throws { try await handOn(leaving: 0, to: receive) }

  private func handOn(leaving count: Int, to receive: (Bitmap) async throws -> Void) async throws {
    while let run = frames.takeOldest(leaving: count) {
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
