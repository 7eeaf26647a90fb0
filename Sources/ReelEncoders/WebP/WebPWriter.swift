import ReelGraphics
import ReelSystem

/// The WebP container. libwebp's own muxer keeps every frame in memory; here they wait in a scratch file.
final class WebPWriter {
  /// In milliseconds.
  private static let longestDelay: Int = 1 << 24 - 1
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
    for (index, delay) in clip.rate.delays(of: frames, ticksPerSecond: 1000, longest: Self.longestDelay).enumerated() {
      let shown: WebPImage =
        index == 0 ? image : try WebPImage(Bitmap(count: 1, filledWith: .clear), quality: nil, blends: true)
      let place: [UInt8] = Self.numbers(
        shown.area.minX / 2, shown.area.minY / 2, shown.area.width - 1, shown.area.height - 1, delay, size: 3)
      try body.write(Self.chunk("ANMF", place + [shown.blends ? 0 : Self.doesNotBlend] + shown.chunks))
    }
    guard body.byteCount < Int(UInt32.max) - 100 else { throw EncoderError("a WebP can hold at most 4 GiB") }
  }

  func close() throws {
    let size: [UInt8] = Self.numbers(0, clip.canvas.width - 1, clip.canvas.height - 1, size: 3)
    let backgroundAndPlays: [UInt8] = Self.numbers(0, 0, clip.plays.count ?? 0, size: 2)
    let header: [UInt8] =
      "WEBP".utf8 + Self.chunk("VP8X", [Self.hasAlphaAndAnimation] + size) + Self.chunk("ANIM", backgroundAndPlays)
    try sink.write("RIFF".utf8 + Self.numbers(header.count + body.byteCount, size: 4) + header)
    try body.copy(to: sink)
    try sink.close()
  }

  /// Every chunk here has an even length, so none needs padding.
  private static func chunk(_ name: String, _ data: [UInt8]) -> [UInt8] {
    name.utf8 + numbers(data.count, size: 4) + data
  }

  /// The lowest byte first.
  private static func numbers(_ values: Int..., size: Int) -> [UInt8] {
    values.flatMap { value in (0..<size).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) } }
  }
}
