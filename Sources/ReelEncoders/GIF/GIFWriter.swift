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
  static let longestDelay: Int = Int(UInt16.max)
  static let fastestRate: FrameRate = FrameRate(frames: ticksPerSecond / 2)

  /// The loop block counts, in 16 bits, the plays after the first.
  static let mostPlays: Int = Int(UInt16.max) + 1

  /// Image data comes in sub-blocks, each after a byte that gives its length.
  private static let longestSubBlock: Int = Int(UInt8.max)
  private static let bitsPerChannel: Int32 = 8

  /// Output is gathered into writes of at least the size of a pipe's buffer.
  private static let flushSize: Int = 1 << 16

  private let sink: any ByteSink
  private let globalPalette: Palette
  private let buffer: Buffer = Buffer()
  private var file: UnsafeMutablePointer<GifFileType>?

  init(to sink: any ByteSink, canvas: PixelRect, palette: Palette, plays: Plays) throws {
    self.sink = sink
    globalPalette = palette
    let append: OutputFunc = { file, bytes, count in
      guard let context = file?.pointee.UserData else { return 0 }
      Unmanaged<Buffer>.fromOpaque(context).takeUnretainedValue().bytes += UnsafeBufferPointer(
        start: bytes, count: Int(count))
      return count
    }
    file = EGifOpen(Unmanaged.passUnretained(buffer).toOpaque(), append, nil)
    guard file != nil else { throw EncoderError("out of memory") }
    EGifSetGifVersion(file, true)
    try Self.withColorMap(of: palette) {
      try check(
        EGifPutScreenDesc(
          file, Int32(canvas.width), Int32(canvas.height), Self.bitsPerChannel, Int32(palette.transparentIndex), $0))
    }
    if plays != .times(1) { try writeLoop(repeats: plays.count.map { $0 - 1 } ?? 0) }
  }

  deinit { EGifCloseFile(file, nil) }

  /// `delay` is in hundredths of a second.
  func write(_ image: GIFImage, delay: Int) throws {
    var control = GraphicsControlBlock(
      DisposalMode: image.isErasedAfterwards ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, UserInputFlag: false,
      DelayTime: Int32(delay), TransparentColor: Int32(image.palette.transparentIndex))
    var packed: [UInt8] = [0, 0, 0, 0]
    try check(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, Int32(EGifGCBToExtension(&control, &packed)), packed))

    // giflib would lose its copy of the last local palette.
    GifFreeMapObject(file?.pointee.Image.ColorMap)
    file?.pointee.Image.ColorMap = nil
    let area: PixelRect = image.area
    try Self.withColorMap(of: image.palette === globalPalette ? nil : image.palette) {
      try check(
        EGifPutImageDesc(file, Int32(area.minX), Int32(area.minY), Int32(area.width), Int32(area.height), false, $0))
    }
    var block: [UInt8] = [0]
    for start in stride(from: 0, to: image.data.count, by: Self.longestSubBlock) {
      let count: Int = min(Self.longestSubBlock, image.data.count - start)
      block[0] = UInt8(count)
      block.replaceSubrange(1..., with: image.data[start..<start + count])
      try check(EGifPutCodeNext(file, block))
    }
    try check(EGifPutCodeNext(file, nil))
    if buffer.bytes.count > Self.flushSize { try flush() }
  }

  func close() throws {
    let status: Int32 = EGifCloseFile(file, nil)
    file = nil
    try check(status)
    try flush()
    try sink.close()
  }

  private func writeLoop(repeats: Int) throws {
    let application: String = "NETSCAPE2.0"
    let loopBlockID: UInt8 = 1
    let block: [UInt8] = [loopBlockID, UInt8(truncatingIfNeeded: repeats), UInt8(truncatingIfNeeded: repeats >> 8)]
    try check(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE))
    try check(EGifPutExtensionBlock(file, Int32(application.utf8.count), application))
    try check(EGifPutExtensionBlock(file, Int32(block.count), block))
    try check(EGifPutExtensionTrailer(file))
  }

  private func flush() throws {
    try sink.write(buffer.bytes)
    buffer.bytes.removeAll(keepingCapacity: true)
  }

  private func check(_ status: Int32) throws {
    guard status == GIF_ERROR else { return }
    let cause: String = GifErrorString(file?.pointee.Error ?? 0).map { String(cString: $0) } ?? "no cause given"
    throw EncoderError("giflib failed: \(cause)")
  }

  private static func withColorMap(
    of palette: Palette?, _ body: (UnsafePointer<ColorMapObject>?) throws -> Void
  ) throws {
    guard let palette else { return try body(nil) }
    let padded: [Pixel] = palette.colors + Array(repeating: .clear, count: 1 << palette.depth - palette.colors.count)
    let colors: [GifColorType] = padded.map {
      GifColorType(Red: UInt8($0.red), Green: UInt8($0.green), Blue: UInt8($0.blue))
    }
    guard let map = GifMakeMapObject(Int32(colors.count), colors) else { throw EncoderError("out of memory") }
    defer { GifFreeMapObject(map) }
    map.pointee.SortFlag = false
    try body(map)
  }
}
