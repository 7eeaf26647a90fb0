import ReelGraphics
import ReelSystem

/// The APNG container. Its header counts the images, so they wait in a scratch file until the last is known.
final class APNGWriter {
  struct Image: Sendable {
    let area: PixelRect
    let data: [UInt8]

    /// Whether it is drawn over what is there, and does not replace it.
    let blends: Bool
  }

  /// Both parts of a delay's fraction have 16 bits.
  private static let maxNumber: Int = Int(UInt16.max)

  /// For a rate whose own numerator is too large: the largest power of ten that fits.
  private static let fallbackTicksPerSecond: Int = 10_000

  /// The values of `dispose_op` and `blend_op` in an `fcTL` chunk.
  private static let disposeNone: UInt8 = 0
  private static let blendSource: UInt8 = 0
  private static let blendOver: UInt8 = 1

  private let clip: Clip
  private let sink: any ByteSink
  private let body: ScratchFile
  private var imageCount: Int = 0
  private var sequenceNumber: Int = 0

  init(_ encoding: Encoding) throws {
    clip = encoding.source.clip
    sink = try encoding.destination.open(file: 0)
    body = try ScratchFile()
  }

  /// A hold that is too long for one delay goes on in images that change nothing.
  func write(_ image: Image, frames: Range<Int>) throws {
    // In these ticks every frame starts exactly on time.
    let ticksPerSecond: Int = clip.rate.frames <= Self.maxNumber ? clip.rate.frames : Self.fallbackTicksPerSecond
    let delays: [Int] = clip.rate.delays(of: frames, ticksPerSecond: ticksPerSecond, longest: Self.maxNumber)
    for (index, delay) in delays.enumerated() {
      let shown: Image = index == 0 ? image : try Self.blank()
      let place: [UInt8] = PNGChunks.words(
        nextNumber(), shown.area.width, shown.area.height, shown.area.minX, shown.area.minY)
      let operations: [UInt8] = [Self.disposeNone, shown.blends ? Self.blendOver : Self.blendSource]
      try body.write(PNGChunks.chunk("fcTL", place + PNGChunks.words(delay << 16 | ticksPerSecond) + operations))
      try body.write(
        imageCount == 0
          ? PNGChunks.chunk("IDAT", shown.data) : PNGChunks.chunk("fdAT", PNGChunks.words(nextNumber()) + shown.data))
      imageCount += 1
    }
  }

  func close() throws {
    try sink.write(
      PNGChunks.opening(size: clip.canvas, hasAlpha: true)
        + PNGChunks.chunk("acTL", PNGChunks.words(imageCount, clip.plays.count ?? 0)))
    try body.copy(to: sink)
    try sink.write(PNGChunks.chunk("IEND"))
    try sink.close()
  }

  private func nextNumber() -> Int {
    defer { sequenceNumber += 1 }
    return sequenceNumber
  }

  private static func blank() throws -> Image {
    let pixel = Bitmap(count: 1, filledWith: .clear)
    return Image(area: pixel.bounds, data: try PNGCompressor().imageData(of: pixel, hasAlpha: true), blends: true)
  }
}
