import CGIF
import ReelGraphics

/// A GIF, by giflib.
struct GIFFile: PictureFile {
  /// Browsers show a frame of under two hundredths of a second for ten, and files are made to look right there.
  private static let shortestDelay: Int32 = 2
  private static let stretchedDelay: Int32 = 10

  let header: PictureHeader
  private let bytes: [UInt8]

  init(_ bytes: [UInt8]) throws(AssetError) {
    let reader = try GIFReader(bytes)
    guard let first = try reader.nextImage() else { throw AssetError("is a broken GIF: it holds no image") }
    try reader.skipPixels()
    // Some programs leave the screen's size at zero.
    let screen: PixelRect =
      reader.screen.isEmpty ? PixelRect(width: first.area.maxX, height: first.area.maxY) : reader.screen
    var header = try PictureHeader(width: screen.width, height: screen.height)
    var delays: [Int32] = [first.control.delay]
    do {
      while let image = try reader.nextImage() {
        delays.append(image.control.delay)
        try reader.skipPixels()
      }
    } catch {
      header.laterDamage = error
    }
    header.delays = delays.map { Double($0 < Self.shortestDelay ? Self.stretchedDelay : $0) / 100 }
    header.plays = reader.plays
    header.colorSpace = reader.profile.map(ColorSpace.profile) ?? .sRGB
    self.header = header
    self.bytes = bytes
  }

  func decode(halvings: Int, colors: ColorConversion) throws -> Bitmap {
    try decodeFirst(of: GIFDecoder(bytes, bounds: header.bounds), halvings: halvings, colors: colors)
  }

  func animation() throws -> (any AnimationDecoder)? { try GIFDecoder(bytes, bounds: header.bounds) }
}

private final class GIFDecoder: AnimationDecoder {
  /// The order in which an image's rows are stored, by appendix E of GIF89a.
  private static let interlacedPasses: [(firstRow: Int, step: Int)] = [(0, 8), (4, 8), (2, 4), (1, 2)]
  private static let sequentialPasses: [(firstRow: Int, step: Int)] = [(0, 1)]

  private let reader: GIFReader
  private let canvas: AnimationCanvas

  init(_ bytes: [UInt8], bounds: PixelRect) throws(AssetError) {
    reader = try GIFReader(bytes)
    canvas = AnimationCanvas(bounds: bounds)
  }

  func nextFrame() throws -> Bitmap {
    guard let image = try reader.nextImage() else { throw AssetError("is a broken GIF: it ends early") }
    let colors: [Pixel] = try reader.colors(transparentIndex: Int(image.control.transparent_index))
    let disposal: AnimationCanvas.Disposal =
      [reel_gif_clear: .clear, reel_gif_restore: .restore][image.control.disposal] ?? .keep
    let visible: PixelRect = canvas.beginPart(in: image.area, disposal: disposal)
    var indices: [UInt8] = Array(repeating: 0, count: image.area.width)
    if image.area.isEmpty { try reader.skipPixels() }
    for (first, step) in image.isInterlaced ? Self.interlacedPasses : Self.sequentialPasses {
      for y in stride(from: image.area.minY + first, to: image.area.maxY, by: step) {
        try reader.readRow(into: &indices)
        guard visible.rows.contains(y) else { continue }
        let row: Row<Pixel> = canvas.picture.row(y, visible.columns)
        for x in row.indices where colors[Int(indices[x])] != .clear { row[x] = colors[Int(indices[x])] }
      }
    }
    return canvas.picture
  }
}
