import ReelGraphics
import ReelKernels

/// Samples a bitmap between its pixels, with four taps along each axis.
///
/// At a radius of 1 it is bilinear. It widens up to 2 for an image that shrinks, so that no detail is skipped.
struct TentFilter {
  /// Two 16-bit lanes for each of four pixels in a row.
  private typealias Pairs = SIMD8<UInt16>

  /// The pixels that one sample reads.
  static let footprintArea: Int = taps * taps

  /// Along each axis: as many as a radius of 2 can reach.
  static let taps: Int = 4

  /// Positions are rounded to 64ths of a pixel and radii to eighths, so that the weights fit a table of 9 KiB.
  private static let phaseBits: Int = 6
  private static let phases: Int = 1 << phaseBits
  private static let radiusSteps: Int = 8

  /// What the weights add up to, so that a sum fills a 16-bit lane and its high byte is the level.
  private static let totalWeight: Int = 256

  /// Multiplying by this copies a 16-bit number to both halves of 32 bits.
  private static let bothHalves: UInt32 = 0x1_0001

  /// For each radius and phase, four weights, each in both halves of its lane.
  private static let table: Plane<SIMD4<UInt32>> = {
    let table = Plane<SIMD4<UInt32>>(unfilled: PixelRect(width: phases, height: radiusSteps + 1))
    for step in table.bounds.rows {
      for phase in table.bounds.columns {
        let radius: Double = 1 + Double(step) / Double(radiusSteps)
        let tent: [Double] = (-1...2).map { max(0, radius - abs(Double($0) - Double(phase) / Double(phases))) }
        let sums: [UInt32] = (0...taps).map {
          UInt32((Double(totalWeight) * tent[..<$0].reduce(0, +) / tent.reduce(0, +)).rounded())
        }
        table[phase, step] = (SIMD4(sums[1...]) &- SIMD4(sums[..<taps])) &* bothHalves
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

  /// `scratch` has room for a footprint. Both bitmaps must outlive the filter.
  init(_ bitmap: Bitmap, radii: Point, scratch: Bitmap) {
    edge = scratch.elements.part(0..<Self.footprintArea)
    pixels = bitmap.elements
    width = bitmap.bounds.width
    height = bitmap.bounds.height
    across = Self.weights(radius: radii.x)
    down = Self.weights(radius: radii.y)
  }

  private static func weights(radius: Double) -> Row<SIMD4<UInt32>> {
    table.row(Int((radius - 1).clamped(to: 0...1) * Double(radiusSteps) + 0.5))
  }

  /// Along one axis, at a position that `fixed` has given.
  static func taps(at position: Int32, radius: Double) -> Taps {
    Taps(first: Int(position) >> phaseBits - 1, weights: weights(radius: radius)[Int(position) & (phases - 1)])
  }

  /// A position in 64ths of a pixel. Whatever a wild one gives is safe to sample.
  @inline(__always) static func fixed(_ point: Point) -> SIMD2<Int32> {
    SIMD2(
      Int32(truncatingIfNeeded: (point.x * Double(phases) + .roundingBias).bitPattern),
      Int32(truncatingIfNeeded: (point.y * Double(phases) + .roundingBias).bitPattern))
  }

  /// Moves positions to the middle of their pixels, along each axis on which the image does not shrink.
  static func snap(_ positions: Row<SIMD2<Int32>>, whereMagnified radii: Point) {
    let largest: Double = 1 + 1 / Double(phases)
    let unit = SIMD2(Int32(radii.x < largest ? phases : 1), Int32(radii.y < largest ? phases : 1))
    for index in positions.indices { positions[index] = (positions[index] &+ unit &>> 1) & (0 &- unit) }
  }

  /// Edge pixels go on beyond the bitmap.
  @inline(__always) func pixel(at position: SIMD2<Int32>) -> Pixel {
    let x = Int(position.x)
    let y = Int(position.y)
    let left: Int = x &>> Self.phaseBits &- 1
    let top: Int = y &>> Self.phaseBits &- 1
    let isInside: Bool = left >= 0 && left &+ Self.taps <= width && top >= 0 && top &+ Self.taps <= height
    return isInside
      ? mix(pixels, from: top &* width &+ left, stride: width, x: x, y: y) : mixAtEdge(left: left, top: top, x: x, y: y)
  }

  @inline(never) private func mixAtEdge(left: Int, top: Int, x: Int, y: Int) -> Pixel {
    for tap in 0..<Self.footprintArea {
      let row: Int = (top + tap / Self.taps).clamped(to: 0...height - 1)
      edge[tap] = pixels[row * width + (left + tap % Self.taps).clamped(to: 0...width - 1)]
    }
    return mix(edge, from: 0, stride: Self.taps, x: x, y: y)
  }

  @inline(__always) private func mix(_ pixels: Row<Pixel>, from start: Int, stride: Int, x: Int, y: Int) -> Pixel {
    // Starting from a half rounds each sum.
    let half = UInt32(Self.totalWeight / 2)
    var even = Pairs(repeating: UInt16(half))
    var odd: Pairs = even
    for tap in 0..<Self.taps {
      let four: Pairs = pixels.vector(at: start &+ tap &* stride)
      let weight: Pairs = unsafeBitCast(SIMD4<UInt32>(repeating: down[y & (Self.phases - 1)][tap]), to: Pairs.self)
      even &+= (four & 255) &* weight
      odd &+= (four &>> 8) &* weight
    }
    @inline(__always) func total(_ sums: Pairs) -> UInt32 {
      let products: Pairs = (sums &>> 8) &* unsafeBitCast(across[x & (Self.phases - 1)], to: Pairs.self)
      let halves: SIMD2<UInt64> = unsafeBitCast(products, to: SIMD2<UInt64>.self)
      let two: UInt64 = halves.x &+ halves.y
      let highBytes: UInt32 = 0xFF00_FF00
      return (UInt32(truncatingIfNeeded: two &+ two &>> 32) &+ half &* Self.bothHalves) & highBytes
    }
    return Pixel(bits: total(even) &>> 8 | total(odd))
  }
}
