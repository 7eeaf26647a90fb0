import ReelGraphics

/// The picture that goes to ffmpeg, kept up to date a patch at a time.
final class VideoPicture {
  /// How it is sent. The raw values are ffmpeg's tags.
  enum Layout: String {
    case rgba = "RGBA"

    /// BT.709 luma in limited range, and then two planes of colour with one sample for 2 x 2 pixels. It is under half
    /// as much to send, and only what has changed is converted.
    case subsampled = "I420"
  }

  /// The canvas, with its last column and row repeated where the sides must be even.
  let padded: Bitmap
  private let canvas: PixelRect
  private let planes: [Plane<UInt8>]

  init(canvas: PixelRect, needsEvenSides: Bool, layout: Layout) {
    func padding(_ side: Int) -> Int { needsEvenSides ? side + side % 2 : side }
    let bounds = PixelRect(width: padding(canvas.width), height: padding(canvas.height))
    let half = PixelRect(width: bounds.width / 2, height: bounds.height / 2)
    self.canvas = canvas
    padded = Bitmap(unfilled: bounds)
    planes = layout == .subsampled ? [bounds, half, half].map(Plane.init(unfilled:)) : []
  }

  var byteCount: Int {
    planes.isEmpty ? padded.bounds.area * MemoryLayout<Pixel>.stride : planes.reduce(0) { $0 + $1.bounds.area }
  }

  /// Takes `area` of a patch.
  func update(_ area: PixelRect, from patch: Bitmap) {
    padded.copy(from: patch, in: area)
    if padded.bounds.width > canvas.width {
      for y in area.rows { padded[canvas.maxX, y] = padded[canvas.maxX - 1, y] }
    }
    if padded.bounds.height > canvas.height { padded.row(canvas.maxY).copy(from: padded.row(canvas.maxY - 1)) }
    guard !planes.isEmpty else { return }
    let pairs: Range<Int> = area.minX / 2..<(area.maxX + 1) / 2
    let columns: Range<Int> = 2 * pairs.lowerBound..<2 * pairs.upperBound
    for y in area.minY / 2..<(area.maxY + 1) / 2 {
      let (upper, lower): (Row<Pixel>, Row<Pixel>) = (padded.row(2 * y, columns), padded.row(2 * y + 1, columns))
      Self.convert(upper, luma: planes[0].row(2 * y, columns))
      Self.convert(lower, luma: planes[0].row(2 * y + 1, columns))
      Self.convert(upper, lower, blue: planes[1].row(y, pairs), red: planes[2].row(y, pairs))
    }
  }

  func write(to receive: (UnsafeRawBufferPointer) throws -> Void) throws {
    if planes.isEmpty { try padded.elements.withUnsafeMutableBytes { try receive(UnsafeRawBufferPointer($0)) } }
    for plane in planes { try plane.elements.withUnsafeMutableBytes { try receive(UnsafeRawBufferPointer($0)) } }
  }

  /// The weights are BT.709's, times 219 / 255, with 15 bits after the point.
  private static func convert(_ pixels: Row<Pixel>, luma: Row<UInt8>) {
    for x in 0..<pixels.count {
      let bits: UInt32 = pixels[x].bits
      let sum: UInt32 = 5983 &* (bits & 255) &+ 20127 &* (bits &>> 8 & 255) &+ 2032 &* (bits &>> 16 & 255)
      luma[x] = UInt8(truncatingIfNeeded: (sum &+ 16 << 15 &+ 1 << 14) &>> 15)
    }
  }

  /// The same, times 224 / 255, for a sum of four pixels. Each three add up to 0, so that grey stays grey.
  private static func convert(_ upper: Row<Pixel>, _ lower: Row<Pixel>, blue: Row<UInt8>, red: Row<UInt8>) {
    let middle: Int32 = 128 << 17 + 1 << 16
    for x in 0..<blue.count {
      @inline(__always) func sum(_ shift: UInt32) -> Int32 {
        @inline(__always) func pair(_ row: Row<Pixel>) -> UInt32 {
          (row[2 &* x].bits &>> shift & 255) &+ (row[2 &* x &+ 1].bits &>> shift & 255)
        }
        return Int32(truncatingIfNeeded: pair(upper) &+ pair(lower))
      }
      let (r, g, b): (Int32, Int32, Int32) = (sum(0), sum(8), sum(16))
      let towardsBlue: Int32 = 14392 &* b &- 3298 &* r &- 11094 &* g
      let towardsRed: Int32 = 14392 &* r &- 13072 &* g &- 1320 &* b
      blue[x] = UInt8(truncatingIfNeeded: (middle &+ towardsBlue) &>> 17)
      red[x] = UInt8(truncatingIfNeeded: (middle &+ towardsRed) &>> 17)
    }
  }
}
