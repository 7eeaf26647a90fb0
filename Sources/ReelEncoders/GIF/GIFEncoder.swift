import ReelGraphics
import ReelSystem

extension FrameWriter {
  package static let gif: FrameWriter = FrameWriter(
    standardQuality: .level(GIFQuality.standard), fastestRate: GIFWriter.fastestRate, isMostlySerial: true,
    choices: [.quality, .dither, .matte, .plays],
    check: { clip, _ in
      if clip.plays.count ?? 0 > GIFWriter.maxPlays {
        throw OperationError("a GIF can play at most 65,536 times, or for ever")
      }
    },
    makeEncoder: { try await GIFEncoder($0) })
}

/// Cuts alpha to one bit, merges equal frames, and writes each image once its length is known.
final class GIFEncoder: FrameEncoder {
  /// Without a matte, a pixel that is at least half covered becomes opaque.
  private static let minOpaqueAlpha: Int = 128

  private let rate: FrameRate
  private let matte: Pixel?
  private let noise: NoiseFilter
  private let planner: GIFPlanner
  private let writer: GIFWriter
  private var hasCutSoftEdge: Bool = false
  private var hasBeenOpaque: Bool = true

  /// Each picture waits, as a patch, until enough of what follows it is known.
  private var frames: DistinctFrames<Bitmap> = DistinctFrames()

  /// The image that waits for the next one, which decides its delay.
  private var unwritten: (image: GIFImage, firstFrame: Int)?

  /// The first picture, if it has holes that the last must clear for it.
  private var loopStart: Bitmap?

  init(_ encoding: Encoding) async throws {
    let source: any FrameSource = encoding.source
    let quality = GIFQuality(encoding.settings.quality)
    let matte: Pixel? = encoding.settings.matte.map { Pixel($0.withAlpha(1)) }
    let sink: any ByteSink = try encoding.destination.open(file: 0)
    let survey: Histogram = try await encoding.survey { patch in
      patch.mapTranslucent { Self.flattened($0, on: matte) }
    }
    let palettes = PaletteChooser(survey: survey, quality: quality)
    rate = source.clip.rate
    self.matte = matte
    noise = NoiseFilter(for: encoding, quality: quality)
    planner = GIFPlanner(
      canvas: source.clip.canvas, palettes: palettes, quality: quality, dithers: encoding.settings.dithers,
      workers: encoding.workers)
    writer = try GIFWriter(to: sink, canvas: source.clip.canvas, palette: palettes.global, plays: source.clip.plays)
  }

  var notes: [String] {
    hasCutSoftEdge
      ? [
        "a GIF has no partial transparency, so soft edges were cut; give \(option: "matte") the page's color to blend them"
      ] : []
  }

  func append(_ patch: Bitmap) async throws { try await noise.append(patch, into: queue) }

  private func queue(_ patch: Bitmap) async throws {
    var isSoft: Bool = false
    let flat: Bitmap = patch.mapTranslucent { [matte] pixel in
      isSoft = isSoft || pixel.alpha > 0
      return Self.flattened(pixel, on: matte)
    }
    hasBeenOpaque = hasBeenOpaque && flat === patch
    hasCutSoftEdge = hasCutSoftEdge || (isSoft && matte == nil)
    if frames.frameCount == 0, !flat.isOpaque { loopStart = flat }
    frames.append(flat) { changed in changed == flat.bounds ? flat : flat.cropped(to: changed) }
    if let run = frames.takeOldest(leaving: planner.lookAheadDepth) { try await compress(run) }
  }

  func finish() async throws {
    try await noise.finish(into: queue)
    while let run = frames.takeOldest(leaving: 0) { try await compress(run) }
    try await writeUnwritten(until: frames.frameCount)
    try writer.close()
  }

  private static func flattened(_ pixel: Pixel, on matte: Pixel?) -> Pixel {
    if let matte { return pixel.alpha == 0 ? .clear : pixel.over(matte) }
    return pixel.alpha < minOpaqueAlpha ? .clear : pixel.straightened.withFullAlpha
  }

  /// A picture that is not worth an image lengthens the one before it.
  private func compress(_ run: GIFPlanner.Run) async throws {
    // A still picture has no seam to clear for.
    let next: Bitmap? = hasBeenOpaque ? nil : frames.waiting.first?.item ?? (unwritten == nil ? nil : loopStart)
    guard let image = try await planner.image(for: run, later: frames.waiting, next: next) else { return }
    try await writeUnwritten(until: run.frames.lowerBound)
    unwritten = (image, run.frames.lowerBound)
  }

  /// A hold that is too long for one delay goes on in images that change nothing.
  private func writeUnwritten(until endFrame: Int) async throws {
    guard let (image, firstFrame) = unwritten else { return }
    let delays: [Int] = rate.delays(
      of: firstFrame..<endFrame, ticksPerSecond: GIFWriter.ticksPerSecond, longest: GIFWriter.maxDelay)
    for (index, delay) in delays.enumerated() {
      let erases: Bool = image.isErasedAfterwards && index == delays.count - 1
      var part: GIFImage = index == 0 ? image : try await planner.blankImage(erasing: erases ? image.area : nil)
      part.isErasedAfterwards = erases
      try writer.write(part, delay: delay)
    }
  }
}
