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
  private let width: Int
  private let height: Int
  private let across: Row<SIMD4<UInt32>>
  private let down: Row<SIMD4<UInt32>>

  /// The bitmap must outlive the filter.
  init(_ bitmap: Bitmap, radii: Point) {
    func weights(_ radius: Double) -> Row<SIMD4<UInt32>> {
      Self.table.row(Int((radius - 1).clamped(to: 0...1) * Double(Self.radiusSteps) + 0.5))
    }
    (pixels, width, height) = (bitmap.elements, bitmap.bounds.width, bitmap.bounds.height)
    (across, down) = (weights(radii.x), weights(radii.y))
  }

  /// Edge pixels go on beyond the bitmap.
  @inline(__always) func pixel(at point: Point) -> Pixel {
    // Adding 1.5 x 2^52 rounds a double and leaves the integer in its low bits. Any result is safe to clamp.
    @inline(__always) func fixed(_ position: Double) -> Int {
      Int(Int32(truncatingIfNeeded: (position * 64 + 0x1.8p52).bitPattern))
    }
    let (x, y): (Int, Int) = (fixed(point.x), fixed(point.y))
    let (left, top): (Int, Int) = (x &>> 6 &- 1, y &>> 6 &- 1)
    let (downWeights, isInside): (SIMD4<UInt32>, Bool) = (down[y & 63], left >= 0 && left &+ 4 <= width)
    var (even, odd): (Pairs, Pairs) = (Pairs(repeating: 128), Pairs(repeating: 128))
    @inline(__always) func add(row tap: Int) {
      let start: Int = max(0, min(top &+ tap, height &- 1)) &* width
      let four: Pairs = isInside ? pixels.vector(at: start &+ left) : fourAtEdge(ofRowAt: start, from: left)
      let weight: Pairs = unsafeBitCast(SIMD4<UInt32>(repeating: downWeights[tap]), to: Pairs.self)
      even &+= (four & 255) &* weight
      odd &+= (four &>> 8) &* weight
    }
    add(row: 0)
    add(row: 1)
    add(row: 2)
    add(row: 3)
    @inline(__always) func total(_ sums: Pairs) -> UInt32 {
      let products: Pairs = (sums &>> 8) &* unsafeBitCast(across[x & 63], to: Pairs.self)
      let halves: SIMD2<UInt64> = unsafeBitCast(products, to: SIMD2<UInt64>.self)
      let two: UInt64 = halves.x &+ halves.y
      return UInt32(truncatingIfNeeded: two &+ two &>> 32 &+ 0x80_0080) & 0xFF00_FF00
    }
    return Pixel(bits: total(even) &>> 8 | total(odd))
  }

  @inline(never) private func fourAtEdge(ofRowAt start: Int, from left: Int) -> Pairs {
    func bits(_ tap: Int) -> UInt32 { pixels[start + (left + tap).clamped(to: 0...width - 1)].bits }
    return unsafeBitCast(SIMD4(bits(0), bits(1), bits(2), bits(3)), to: Pairs.self)
  }
}
