import CPNGShim
import ReelGraphics

/// A PNG or an APNG, whose pixels libpng decodes.
struct PNGFile: PictureFile {
  /// In `IHDR`, after the width and the height.
  private static let bitDepthOffset: Int = 8

  let header: PictureHeader
  private let bytes: [UInt8]
  private let chunks: [PNGChunk]
  private let frames: [APNGFrame]

  init(_ bytes: [UInt8]) throws(AssetError) {
    let (chunks, cut): ([PNGChunk], String?) = PNGChunk.all(in: bytes)
    func chunk(_ name: String) -> PNGChunk? { chunks.first { $0.name == name } }
    guard chunk("CgBI") == nil else {
      throw AssetError(
        "is in Apple's CgBI form of PNG, from an app bundle; convert it with "
          + "'xcrun pngcrush -revert-iphone-optimizations IN OUT.png'")
    }
    try Self.read(bytes)
    let ending = AssetError("is a broken PNG: it ends early")
    guard let fields = chunk("IHDR"), chunk("IDAT") != nil, cut != "IDAT" else { throw ending }
    var header = try PictureHeader(width: fields.word(0), height: fields.word(1))
    frames = chunk("acTL") == nil ? [] : APNGFrame.all(in: chunks)
    header.colorSpace = ColorSpace(pngChunk: chunk)
    header.orientation = chunk("eXIf").map { Orientation(exif: $0.data) } ?? Orientation()
    header.layout = frames.isEmpty && fields.data.number(at: Self.bitDepthOffset, size: 1) == 16 ? .rgba16 : .rgba8
    header.plays = Plays(stored: chunk("acTL")?.word(1) ?? 0)
    header.delays = frames.map(\.delay)
    if let count = chunk("acTL")?.word(0), frames.count < count || cut == "fdAT" { header.laterDamage = ending }
    self.header = header
    self.bytes = bytes
    self.chunks = chunks
  }

  func decode(halvings: Int, colors: ColorConversion) throws -> Bitmap {
    if let animation = animation() { return try decodeFirst(of: animation, halvings: halvings, colors: colors) }
    let builder = PictureBuilder(bounds: header.bounds, halvings: halvings, colors: colors)
    try Self.read(
      bytes, keepsDepth: colors.layout == .rgba16, context: builder.context, rows: PictureBuilder.rowHandler)
    return try builder.finish()
  }

  func animation() -> (any AnimationDecoder)? {
    frames.isEmpty ? nil : APNGDecoder(frames, among: chunks, bounds: header.bounds)
  }

  /// Without `rows`, only the headers.
  static func read(
    _ bytes: [UInt8], keepsDepth: Bool = false, context: UnsafeMutableRawPointer? = nil,
    rows: reel_png_row_handler? = nil
  ) throws(AssetError) {
    var message: [UInt8] = Array(repeating: 0, count: Int(reel_png_message_size))
    guard !reel_png_read(bytes, bytes.count, keepsDepth, context, rows, &message) else { return }
    throw AssetError("is a broken PNG: \(String(decoding: message.prefix { $0 != 0 }, as: UTF8.self))")
  }
}
