import ReelGraphics
import ReelSystem

/// The WebP container. libwebp's own muxer keeps every frame in memory; here they wait in a scratch file.
final class WebPWriter {
  /// The loop count has 16 bits, and a delay 24 bits of milliseconds.
  static let maxPlays: Int = Int(UInt16.max)
  private static let maxDelay: Int = 1 << 24 - 1

  /// The file's size has 32 bits; this leaves ample room for the header.
  private static let maxBody: Int = Int(UInt32.max) - 100

  /// Flags of the `VP8X` and the `ANMF` chunk.
  private static let hasAlphaAndAnimation: UInt8 = 0x12
  private static let doesNotBlend: UInt8 = 2

  private let clip: Clip
  private let sink: any ByteSink
  private let body: ScratchFile

  init(_ encoding: Encoding) throws {
    clip = encoding.source.clip
    sink = try encoding.destination.open(file: 0)
    body = try ScratchFile()
  }

  /// A hold that is too long for one delay goes on in images that change nothing.
  func write(_ image: WebPImage, frames: Range<Int>) throws {
    let delays: [Int] = clip.rate.delays(
      of: frames, ticksPerSecond: FrameRate.millisecondsPerSecond, longest: Self.maxDelay)
    for (index, delay) in delays.enumerated() {
      let shown: WebPImage =
        index == 0 ? image : try WebPImage(Bitmap(count: 1, filledWith: .clear), quality: .lossless, blends: true)
      let place: [UInt8] = littleEndian(
        shown.area.minX / 2, shown.area.minY / 2, shown.area.width - 1, shown.area.height - 1, delay, width: 3)
      try body.write(Self.chunk("ANMF", place + [shown.blends ? 0 : Self.doesNotBlend] + shown.chunks))
    }
    guard body.byteCount < Self.maxBody else { throw OperationError("a WebP can hold at most 4 GiB") }
  }

  func close() throws {
    let size: [UInt8] = littleEndian(0, clip.canvas.width - 1, clip.canvas.height - 1, width: 3)
    let backgroundAndPlays: [UInt8] = littleEndian(0, 0, clip.plays.count ?? 0, width: 2)
    let header: [UInt8] =
      "WEBP".utf8 + Self.chunk("VP8X", [Self.hasAlphaAndAnimation] + size) + Self.chunk("ANIM", backgroundAndPlays)
    try sink.write("RIFF".utf8 + littleEndian(header.count + body.byteCount, width: 4) + header)
    try body.copy(to: sink)
    try sink.close()
  }

  /// Every chunk here has an even length, so none needs padding.
  private static func chunk(_ name: String, _ data: [UInt8]) -> [UInt8] {
    name.utf8 + littleEndian(data.count, width: 4) + data
  }
}
