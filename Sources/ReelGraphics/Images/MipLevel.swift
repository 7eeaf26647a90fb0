/// How often an image has been halved along each axis, for drawing it small.
package struct MipLevel: Hashable, Sendable {
  package let across: Int
  package let down: Int

  package static let full: MipLevel = MipLevel(halvings: 0)

  package init(halvings: Int) {
    self.init(across: halvings, down: halvings)
  }

  /// The smallest that still has the wanted pixels.
  package init(of size: Size, for wanted: Size) {
    func halvings(_ own: Double, _ wanted: Double) -> Int { Int((own / wanted).clamped(to: 1...own).exponent) }
    self.init(across: halvings(size.width, wanted.width), down: halvings(size.height, wanted.height))
  }

  private init(across: Int, down: Int) {
    self.across = across
    self.down = down
  }

  /// The halvings that both axes have.
  package var shared: Int { min(across, down) }

  /// The level that this one is made from. What only one axis needs comes last, so that the large levels are shared.
  package var finer: MipLevel {
    MipLevel(across: across - (across >= down ? 1 : 0), down: down - (down >= across ? 1 : 0))
  }

  /// An odd side is rounded up, so the image ends inside the last pixel.
  package func bounds(of full: PixelRect) -> PixelRect {
    PixelRect(width: (full.width - 1) >> across + 1, height: (full.height - 1) >> down + 1)
  }

  package func extent(of size: Size) -> Size { Size(size.width / Double(1 << across), size.height / Double(1 << down)) }

  /// This level's bitmap, from that of `finer`.
  package func bitmap(from source: Bitmap) -> Bitmap {
    let step = MipLevel(across: across - finer.across, down: down - finer.down)
    let result = Bitmap(unfilled: step.bounds(of: source.bounds))
    for y in result.bounds.rows {
      let lower: Int = min(source.bounds.height - 1, y << step.down + step.down)
      result.row(y).average(source.row(y << step.down), source.row(lower), halvingColumns: step.across == 1)
    }
    return result
  }
}

extension Row where Element == Pixel {
  /// Becomes the mean of two rows, which have twice its pixels, or one fewer, if the columns are halved too.
  package func average(_ upper: Row, _ lower: Row, halvingColumns: Bool) {
    let step: Int = halvingColumns ? 1 : 0
    precondition(upper.count == lower.count && count == (upper.count + step) >> step)
    let pairCount: Int = upper.count >> step
    for x in 0..<pairCount {
      let left: Int = x &<< step
      self[x] = Pixel.mean(upper[left], upper[left &+ step], lower[left], lower[left &+ step])
    }
    for x in pairCount..<count { self[x] = Pixel.mean(upper[2 * x], upper[2 * x], lower[2 * x], lower[2 * x]) }
  }
}

extension Pixel {
  /// Two channels at a time, each with room to spare above it.
  @inline(__always) fileprivate static func mean(_ a: Pixel, _ b: Pixel, _ c: Pixel, _ d: Pixel) -> Pixel {
    let evenBytes: UInt32 = 0x00FF_00FF
    let halfOfFour: UInt32 = 0x0002_0002
    @inline(__always) func average(shift: UInt32) -> UInt32 {
      let upper: UInt32 = (a.bits &>> shift & evenBytes) &+ (b.bits &>> shift & evenBytes)
      let lower: UInt32 = (c.bits &>> shift & evenBytes) &+ (d.bits &>> shift & evenBytes)
      return (upper &+ lower &+ halfOfFour) &>> 2 & evenBytes
    }
    return Pixel(bits: average(shift: 0) | average(shift: 8) &<< 8)
  }
}
