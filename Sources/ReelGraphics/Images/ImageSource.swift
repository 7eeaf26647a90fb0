import Synchronization

/// Pixels for an image paint, at about the resolution at which they are drawn.
package protocol ImageSource: AnyObject, Sendable {
  /// The natural size, in pixels.
  var size: Size { get }
  var isOpaque: Bool { get }

  /// A frame with less than twice the `wanted` pixels along each axis, and the part of the bitmap that it fills.
  func bitmap(ofFrame frame: Int, wanted: Size) -> (bitmap: Bitmap, extent: Size)
}

/// One frame of a source. Images compare by source and frame number, never by pixels.
package struct Image: Hashable, Sendable {
  package let source: any ImageSource
  package let frame: Int

  package init(_ source: any ImageSource, frame: Int = 0) {
    self.source = source
    self.frame = frame
  }

  package static func == (a: Image, b: Image) -> Bool { a.source === b.source && a.frame == b.frame }

  package func hash(into hasher: inout Hasher) {
    hasher.combine(ObjectIdentifier(source))
    hasher.combine(frame)
  }
}

/// A bitmap, and the copies of it that have been halved along either axis for drawing it small.
package final class StillImage: ImageSource {
  package let size: Size
  package let isOpaque: Bool

  /// By the number of halvings across and down.
  private let levels: Mutex<[SIMD2<Int>: Bitmap]>

  /// The bitmap is not empty, and its bounds start at the origin.
  package init(_ bitmap: Bitmap) {
    size = bitmap.bounds.rect.size
    isOpaque = bitmap.elements.isOpaque
    levels = Mutex([.zero: bitmap])
  }

  package func bitmap(ofFrame frame: Int, wanted: Size) -> (bitmap: Bitmap, extent: Size) {
    func halvings(_ own: Double, _ wanted: Double) -> Int { Int((own / wanted).clamped(to: 1...own).exponent) }
    let level = SIMD2(halvings(size.width, wanted.width), halvings(size.height, wanted.height))
    let extent = Size(size.width / Double(1 << level.x), size.height / Double(1 << level.y))
    return (levels.withLock { Self.bitmap(at: level, in: &$0) }, extent)
  }

  private static func bitmap(at level: SIMD2<Int>, in levels: inout [SIMD2<Int>: Bitmap]) -> Bitmap {
    if let known = levels[level] { return known }
    // What only one axis needs comes last, so that the large copies are shared.
    let step = SIMD2(level.x >= level.y ? 1 : 0, level.y >= level.x ? 1 : 0)
    let source: Bitmap = bitmap(at: level &- step, in: &levels)
    let width: Int = source.bounds.width
    let height: Int = source.bounds.height
    let result = Bitmap(unfilled: PixelRect(width: (width + step.x) >> step.x, height: (height + step.y) >> step.y))
    for y in result.bounds.rows {
      let upper: Row<Pixel> = source.row(y << step.y)
      let lower: Row<Pixel> = source.row(min(height - 1, y << step.y + step.y))
      let output: Row<Pixel> = result.row(y)
      for x in output.indices {
        let left: Int = x << step.x
        let right: Int = min(width - 1, x << step.x + step.x)
        output[x] = mean(SIMD4(upper[left].bits, upper[right].bits, lower[left].bits, lower[right].bits))
      }
    }
    levels[level] = result
    return result
  }

  /// Two channels at a time, each with room to spare above it.
  private static func mean(_ pixels: SIMD4<UInt32>) -> Pixel {
    let evenBytes: UInt32 = 0x00FF_00FF
    let halfOfFour: UInt32 = 0x0002_0002
    func average(_ pairs: SIMD4<UInt32>) -> UInt32 {
      ((pairs & evenBytes).wrappedSum() &+ halfOfFour) &>> 2 & evenBytes
    }
    return Pixel(bits: average(pixels) | average(pixels &>> 8) &<< 8)
  }
}
