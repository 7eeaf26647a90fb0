import ReelGraphics

/// Samples a bitmap between its pixels, with four taps along each axis.
///
/// At a radius of 1 it is bilinear. It widens up to 2 for an image that shrinks, so that no detail is skipped.
struct TentFilter {
  /// Two 16-bit lanes for each of four pixels in a row.
  private typealias Pairs = SIMD8<UInt16>

  private static let phases: Int = 64
  private static let radiusSteps: Int = 8

  /// For each radius and phase, four weights that add up to 256, each in both halves of its lane.
  private static let table: Plane<SIMD4<UInt32>> = {
    let table = Plane<SIMD4<UInt32>>(unfilled: PixelRect(width: phases, height: radiusSteps + 1))
    for step in table.bounds.rows {
      for phase in table.bounds.columns {
        let radius: Double = 1 + Double(step) / Double(radiusSteps)
        let tent: [Double] = (-1...2).map { max(0, radius - abs(Double($0) - Double(phase) / Double(phases))) }
        let sums: [UInt32] = (0...4).map { UInt32((256 * tent[..<$0].reduce(0, +) / tent.reduce(0, +)).rounded()) }
        table[phase, step] = (SIMD4(sums[1...]) &- SIMD4(sums[..<4])) &* 0x1_0001
      }
    }
    return table
  }()

  private let pixels: Row<Pixel>
  private let edge: Row<Pixel>
  private let width: Int
  private let height: Int
  private let across: Row<SIMD4<UInt32>>
  private let down: Row<SIMD4<UInt32>>

  /// `scratch` has room for 16 pixels. Both bitmaps must outlive the filter.
  init(_ bitmap: Bitmap, radii: Point, scratch: Bitmap) {
    edge = scratch.elements.part(0..<16)
    func weights(_ radius: Double) -> Row<SIMD4<UInt32>> {
      Self.table.row(Int((radius - 1).clamped(to: 0...1) * Double(Self.radiusSteps) + 0.5))
    }
    pixels = bitmap.elements
    width = bitmap.bounds.width
    height = bitmap.bounds.height
    across = weights(radii.x)
    down = weights(radii.y)
  }

  /// A position in 64ths of a pixel. Whatever a wild one gives is safe to sample.
  @inline(__always) static func fixed(_ point: Point) -> SIMD2<Int32> {
    // Adding 1.5 x 2^52 rounds a double, and leaves the integer in its low bits.
    SIMD2(
      Int32(truncatingIfNeeded: (point.x * 64 + 0x1.8p52).bitPattern),
      Int32(truncatingIfNeeded: (point.y * 64 + 0x1.8p52).bitPattern))
  }

  /// Edge pixels go on beyond the bitmap.
  @inline(__always) func pixel(at position: SIMD2<Int32>) -> Pixel {
    let x = Int(position.x)
    let y = Int(position.y)
    let left: Int = x &>> 6 &- 1
    let top: Int = y &>> 6 &- 1
    let isInside: Bool = left >= 0 && left &+ 4 <= width && top >= 0 && top &+ 4 <= height
    return isInside
      ? mix(pixels, from: top &* width &+ left, stride: width, x: x, y: y) : mixAtEdge(left: left, top: top, x: x, y: y)
  }

  @inline(never) private func mixAtEdge(left: Int, top: Int, x: Int, y: Int) -> Pixel {
    for tap in 0..<16 {
      edge[tap] =
        pixels[(top + tap / 4).clamped(to: 0...height - 1) * width + (left + tap % 4).clamped(to: 0...width - 1)]
    }
    return mix(edge, from: 0, stride: 4, x: x, y: y)
  }

  @inline(__always) private func mix(_ pixels: Row<Pixel>, from start: Int, stride: Int, x: Int, y: Int) -> Pixel {
    var even = Pairs(repeating: 128)
    var odd = Pairs(repeating: 128)
    for tap in 0..<4 {
      let four: Pairs = pixels.vector(at: start &+ tap &* stride)
      let weight: Pairs = unsafeBitCast(SIMD4<UInt32>(repeating: down[y & 63][tap]), to: Pairs.self)
      even &+= (four & 255) &* weight
      odd &+= (four &>> 8) &* weight
    }
    @inline(__always) func total(_ sums: Pairs) -> UInt32 {
      let products: Pairs = (sums &>> 8) &* unsafeBitCast(across[x & 63], to: Pairs.self)
      let halves: SIMD2<UInt64> = unsafeBitCast(products, to: SIMD2<UInt64>.self)
      let two: UInt64 = halves.x &+ halves.y
      return UInt32(truncatingIfNeeded: two &+ two &>> 32 &+ 0x80_0080) & 0xFF00_FF00
    }
    return Pixel(bits: total(even) &>> 8 | total(odd))
  }
}
