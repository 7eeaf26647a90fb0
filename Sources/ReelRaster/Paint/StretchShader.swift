import ReelGraphics
import ReelKernels

/// A smooth bitmap that is enlarged along the canvas's axes, bilinearly. Its edge pixels go on beyond it.
///
/// Each of its rows is stretched once, and a row of the canvas is a mix of two of those.
final class StretchShader: Shader {
  /// Two neighbours, and the second one's share.
  private typealias Neighbors = (first: Int, second: Int, share: Double)

  let isOpaque: Bool
  private let bitmap: Bitmap
  private let toBitmap: Transform
  private let kernels: any PixelKernels.Type

  /// For each column of the canvas: the bitmap's two, and the second one's parts in 256.
  private let columns: Plane<SIMD4<Int32>>

  /// Set where the canvas's columns lie exactly on the bitmap's.
  private let firstColumn: Int?

  /// The two rows that were stretched last, each at its number modulo 2.
  private let stretched: Bitmap
  private var stretchedRows: SIMD2<Int> = SIMD2(-1, -1)

  /// Nil unless `toBitmap`, which leads from the canvas, is upright and does not shrink the bitmap.
  init?(_ bitmap: Bitmap, toBitmap: Transform, bounds: PixelRect, kernels: any PixelKernels.Type) {
    let tolerance: Double = 1e-9
    guard toBitmap.isAffine, abs(toBitmap.x.y) + abs(toBitmap.y.x) < tolerance,
      max(abs(toBitmap.x.x), abs(toBitmap.y.y)) < 1 + tolerance
    else { return nil }
    self.bitmap = bitmap
    self.toBitmap = toBitmap
    self.kernels = kernels
    isOpaque = bitmap.elements.isOpaque
    stretched = Bitmap(unfilled: PixelRect(columns: bounds.columns, rows: 0..<2))
    let columns = Plane<SIMD4<Int32>>(unfilled: PixelRect(columns: bounds.columns, rows: 0..<1))
    for x in bounds.columns {
      let taps: Neighbors = Self.taps(at: toBitmap.x.value(at: Point(Double(x) + 0.5, 0)), count: bitmap.bounds.width)
      let share = Int32((taps.share * 256).rounded())
      columns[x, 0] =
        share == 256 ? SIMD4(Int32(taps.second), 0, 0, 0) : SIMD4(Int32(taps.first), Int32(taps.second), share, 0)
    }
    let first = Int(columns.elements[0].x)
    firstColumn = columns.elements.enumerated().allSatisfy { $1.z == 0 && $1.x == first + $0 } ? first : nil
    self.columns = columns
  }

  func shade(_ row: Row<Pixel>, x: Int, y: Int) {
    let taps: Neighbors = Self.taps(at: toBitmap.y.value(at: Point(0, Double(y) + 0.5)), count: bitmap.bounds.height)
    let level = UInt8((taps.share * 255).rounded())
    let part: Range<Int> = x - stretched.bounds.minX..<x - stretched.bounds.minX + row.count
    row.copy(from: stretch(level == 0 ? taps.first : taps.second).part(part))
    if level != 0, level != 255 { kernels.fade(row, to: stretch(taps.first).part(part), keeping: level) }
  }

  private func stretch(_ number: Int) -> Row<Pixel> {
    let (input, output): (Row<Pixel>, Row<Pixel>) = (bitmap.row(number), stretched.row(number & 1))
    if let firstColumn { return input.part(firstColumn..<firstColumn + output.count) }
    guard stretchedRows[number & 1] != number else { return output }
    stretchedRows[number & 1] = number
    let taps: Row<SIMD4<Int32>> = columns.elements
    for x in 0..<output.count {
      // Each channel has 16 bits of one word to itself.
      @inline(__always) func spread(_ column: Int32) -> UInt64 {
        let bits = UInt64(input[Int(column)].bits)
        return (bits | bits &<< 24) & 0x00FF_00FF_00FF_00FF
      }
      let share = UInt64(truncatingIfNeeded: taps[x].z)
      let sum: UInt64 = spread(taps[x].x) &* (256 &- share) &+ spread(taps[x].y) &* share &+ 0x0080_0080_0080_0080
      let bytes: UInt64 = sum &>> 8 & 0x00FF_00FF_00FF_00FF
      output[x] = Pixel(bits: UInt32(truncatingIfNeeded: bytes | bytes &>> 24))
    }
    return output
  }

  private static func taps(at position: Double, count: Int) -> Neighbors {
    let index: Double = (position - 0.5).clamped(to: 0...Double(count - 1))
    return (Int(index), min(Int(index) + 1, count - 1), index - index.rounded(.down))
  }
}
