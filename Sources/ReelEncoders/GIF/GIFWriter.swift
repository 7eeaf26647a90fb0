import CGIF
import ReelGraphics
import ReelSystem

/// One compressed image of a GIF.
struct GIFImage {
  let area: PixelRect
  let palette: Palette

  /// LZW codes, packed.
  let data: [UInt8]

  /// Whether a viewer clears the area before it draws the next image.
  var isErasedAfterwards: Bool
}

/// The GIF container, by giflib.
final class GIFWriter {
  /// What giflib has written and the sink has not yet been given.
  private final class Buffer {
    var bytes: [UInt8] = []
  }

  /// A delay is 16 bits of hundredths of a second, and browsers stretch one that is under two.
  static let ticksPerSecond: Int = 100
  static let maxDelay: Int = Int(UInt16.max)
  static let fastestRate: FrameRate = FrameRate(frames: ticksPerSecond / 2)

  /// The loop block counts, in 16 bits, the plays after the first.
  static let maxPlays: Int = Int(UInt16.max) + 1

  /// Output is gathered into writes of at least the size of a pipe's buffer.
  private static let flushSize: Int = 1 << 16

  private let sink: any ByteSink
  private let globalPalette: Palette
  private let buffer: Buffer = Buffer()
  private var file: OpaquePointer?

  init(to sink: any ByteSink, canvas: PixelRect, palette: Palette, plays: Plays) throws {
    self.sink = sink
    globalPalette = palette
    let append: reel_gif_transfer = { context, bytes, count in
      guard let context else { return 0 }
      Unmanaged<Buffer>.fromOpaque(context).takeUnretainedValue().bytes += UnsafeBufferPointer(
        start: bytes, count: Int(count))
      return count
    }
    file = reel_gif_open_writing(append, Unmanaged.passUnretained(buffer).toOpaque())
    guard file != nil else { throw OperationError("out of memory") }
    let colors: [reel_gif_color] = Self.colors(of: palette)
    try check(
      reel_gif_write_screen(
        file, Int32(canvas.width), Int32(canvas.height), Int32(palette.transparentIndex), colors, Int32(colors.count)))
    if plays != .times(1) { try writeLoop(repeats: plays.count.map { $0 - 1 } ?? 0) }
  }

  deinit { reel_gif_close(file) }

  /// `delay` is in hundredths of a second.
  func write(_ image: GIFImage, delay: Int) throws {
    let control = reel_gif_control(
      disposal: image.isErasedAfterwards ? reel_gif_clear : reel_gif_keep, delay: Int32(delay),
      transparent_index: Int32(image.palette.transparentIndex))
    let area = reel_gif_area(
      left: Int32(image.area.minX), top: Int32(image.area.minY), width: Int32(image.area.width),
      height: Int32(image.area.height), is_interlaced: false)
    let colors: [reel_gif_color] = image.palette === globalPalette ? [] : Self.colors(of: image.palette)
    try check(reel_gif_write_image(file, control, area, colors, Int32(colors.count), image.data, image.data.count))
    if buffer.bytes.count > Self.flushSize { try flush() }
  }

  func close() throws {
    try check(reel_gif_close(file.take()))
    try flush()
    try sink.close()
  }

  private func writeLoop(repeats: Int) throws {
    let loopBlockID: UInt8 = 1
    let block: [UInt8] = [loopBlockID, UInt8(truncatingIfNeeded: repeats), UInt8(truncatingIfNeeded: repeats >> 8)]
    try check(reel_gif_write_application(file, "NETSCAPE2.0", block, Int32(block.count)))
  }

  private func flush() throws {
    try sink.write(buffer.bytes)
    buffer.bytes.removeAll(keepingCapacity: true)
  }

  private func check(_ succeeded: Bool) throws {
    guard !succeeded else { return }
    throw OperationError("giflib failed: \(reel_gif_error(file).map { String(cString: $0) } ?? "no cause given")")
  }

  /// Padded to the power of two that a color table holds.
  private static func colors(of palette: Palette) -> [reel_gif_color] {
    let padded: [Pixel] = palette.colors + Array(repeating: .clear, count: 1 << palette.depth - palette.colors.count)
    return padded.map { reel_gif_color(red: UInt8($0.red), green: UInt8($0.green), blue: UInt8($0.blue)) }
  }
}
