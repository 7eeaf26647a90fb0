import ReelGraphics

/// One frame of an APNG: its `fcTL` chunk, and its compressed pixels.
struct APNGFrame {
  /// After five words come the delay's two halves, the disposal and the blending.
  private static let delayOffset: Int = 20
  private static let disposalOffset: Int = 24
  private static let blendingOffset: Int = 25

  /// What browsers give a frame that has no delay, in seconds.
  private static let defaultDelay: Double = 0.1

  /// An `fdAT` chunk begins with its sequence number.
  private static let sequenceNumberSize: Int = 4

  fileprivate let control: PNGChunk
  fileprivate var data: [ArraySlice<UInt8>] = []

  /// The file's default image is among them only if an `fcTL` comes before it.
  static func all(in chunks: [PNGChunk]) -> [APNGFrame] {
    var frames: [APNGFrame] = []
    for chunk in chunks {
      if chunk.name == "fcTL" {
        frames.append(APNGFrame(control: chunk))
      } else if chunk.name == "IDAT" || chunk.name == "fdAT", !frames.isEmpty {
        frames[frames.count - 1].data.append(chunk.data.dropFirst(chunk.name == "fdAT" ? sequenceNumberSize : 0))
      }
    }
    return frames.filter { !$0.data.isEmpty }
  }

  var delay: Double {
    let parts: Int = control.data.number(at: Self.delayOffset, size: 2)
    let partsPerSecond: Int = control.data.number(at: Self.delayOffset + 2, size: 2)
    return parts == 0 ? Self.defaultDelay : Double(parts) / Double(partsPerSecond == 0 ? 100 : partsPerSecond)
  }

  fileprivate var area: PixelRect {
    let (x, y): (Int, Int) = (control.word(3), control.word(4))
    return PixelRect(columns: x..<x + control.word(1), rows: y..<y + control.word(2))
  }

  fileprivate var disposal: AnimationCanvas.Disposal {
    [1: .clear, 2: .restore][control.data.number(at: Self.disposalOffset, size: 1)] ?? .keep
  }

  fileprivate var blends: Bool { control.data.number(at: Self.blendingOffset, size: 1) == 1 }
}

/// Gives each frame to libpng as a file of its own.
final class APNGDecoder: AnimationDecoder {
  /// The width and the height, in `IHDR` and after the first word of `fcTL`.
  private static let sizeLength: Int = 8

  private var frames: ArraySlice<APNGFrame>
  private let format: ArraySlice<UInt8>
  private let palette: [PNGChunk]
  private let canvas: AnimationCanvas

  /// Where the next row goes, and whether it is blended.
  private var pen: (y: Int, columns: Range<Int>, blends: Bool) = (0, 0..<0, false)

  init(_ frames: [APNGFrame], among chunks: [PNGChunk], bounds: PixelRect) {
    self.frames = frames[...]
    format = chunks.first { $0.name == "IHDR" }?.data.dropFirst(Self.sizeLength) ?? []
    palette = chunks.filter { $0.name == "PLTE" || $0.name == "tRNS" }
    canvas = AnimationCanvas(bounds: bounds)
  }

  func nextFrame() throws -> Bitmap {
    guard let frame = frames.popFirst(), !frame.area.isEmpty,
      canvas.beginPart(in: frame.area, disposal: frame.disposal) == frame.area
    else { throw AssetError("is a broken PNG: a frame lies outside it") }
    let size: ArraySlice<UInt8> = frame.control.data.dropFirst(4).prefix(Self.sizeLength)
    let chunks: [PNGChunk] =
      [PNGChunk(name: "IHDR", data: size + format)] + palette + frame.data.map { PNGChunk(name: "IDAT", data: $0) }
    pen = (frame.area.minY, frame.area.columns, frame.blends)
    try PNGFile.read(PNGChunk.signature + chunks.flatMap(\.bytes), context: Unmanaged.passUnretained(self).toOpaque()) {
      guard let context = $0 else { return false }
      Unmanaged<APNGDecoder>.fromOpaque(context).takeUnretainedValue().draw(
        UnsafeRawBufferPointer(start: $1, count: $2))
      return true
    }
    return canvas.picture
  }

  private func draw(_ samples: UnsafeRawBufferPointer) {
    let row: Row<Pixel> = canvas.picture.row(pen.y, pen.columns)
    pen.y += 1
    for x in row.indices {
      let new: Pixel = samples.loadUnaligned(fromByteOffset: x * MemoryLayout<Pixel>.stride, as: Pixel.self)
      if !pen.blends || new.isOpaque || row[x].alpha == 0 {
        row[x] = new
      } else if new.alpha > 0 {
        row[x] = new.premultiplied.over(row[x].premultiplied).straightened
      }
    }
  }
}
