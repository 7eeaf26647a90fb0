import ReelGraphics

/// Finds where two pictures look different, by more than an encoder's noise. It judges windows of 8 x 8 pixels.
package struct PictureComparison: Sendable {
  /// What the format of one of the pictures does to it.
  package struct Loss: OptionSet, Sendable {
    package let rawValue: UInt8

    package init(rawValue: UInt8) { self.rawValue = rawValue }

    /// A video's: flat colours wobble.
    package static let noise: Loss = Loss(rawValue: 1 << 0)

    /// A GIF's: soft edges become clear or solid.
    package static let hardEdges: Loss = Loss(rawValue: 1 << 1)

    /// An MP4's: all is flattened on white.
    package static let noAlpha: Loss = Loss(rawValue: 1 << 2)
  }

  /// What a quarter of a window holds. The lanes are red, green, blue and alpha.
  private struct Cell {
    var sum: SIMD4<Int32> = .zero
    var count: Int32 = 0
    var sharpCount: Int32 = 0

    /// Of both pictures.
    var least: SIMD8<Int32> = SIMD8(repeating: 255)
    var most: SIMD8<Int32> = .zero

    mutating func add(_ other: Cell) {
      (sum, count, sharpCount) = (sum &+ other.sum, count &+ other.count, sharpCount &+ other.sharpCount)
      (least, most) = (pointwiseMin(least, other.least), pointwiseMax(most, other.most))
    }
  }

  private static let cellSide: Int = 4

  /// A changed letter moves the brightness of several pixels this far. Neither a palette nor a video codec does.
  private static let sharpLevel: Int32 = 56
  private static let minSharpPixels: Int32 = 3

  /// Encoders keep a window's mean to within this, even beside a sharp edge of colour.
  private static let meanLevel: Int32 = 16

  /// They keep a flat colour far better. A video's is flat to within the second of these.
  private static let flatLevel: Int32 = 4
  private static let flatWobble: Int32 = 2

  private let loss: Loss

  package init(allowing loss: Loss) { self.loss = loss }

  /// Empty if they look the same where both have pixels.
  package func area(differing old: Bitmap, from new: Bitmap) -> PixelRect {
    let both: PixelRect = old.bounds.intersection(new.bounds)
    let touched: PixelRect = old.areaOfDifference(from: new.bounds == both ? new : new.cropped(to: both))
    guard !touched.isEmpty else { return .empty }
    let region: PixelRect = touched.grown(by: Self.cellSide).intersection(both)
    var (found, above): (PixelRect, [Cell]) = (.empty, [])
    let bands: [PixelRect] = region.bands(ofHeight: Self.cellSide)
    for band in bands {
      let cells: [Cell] = cells(of: band, old, new)
      for index in 0..<max(1, cells.count - 1) where !above.isEmpty || bands.count == 1 {
        var window = Cell()
        for column in index...min(index + 1, cells.count - 1) {
          window.add(cells[column])
          if !above.isEmpty { window.add(above[column]) }
        }
        guard differs(window) else { continue }
        let left: Int = band.minX + index * Self.cellSide
        found = found.union(
          PixelRect(columns: left..<left + 2 * Self.cellSide, rows: band.minY - Self.cellSide..<band.maxY))
      }
      above = cells
    }
    return found.intersection(touched)
  }

  private func differs(_ window: Cell) -> Bool {
    let shift: Int32 = max(window.sum.max(), -window.sum.min())
    let isFlat: Bool = (window.most &- window.least).max() <= (loss.contains(.noise) ? Self.flatWobble : 0)
    return window.sharpCount >= Self.minSharpPixels || shift > (isFlat ? Self.flatLevel : Self.meanLevel) * window.count
  }

  private func cells(of band: PixelRect, _ old: Bitmap, _ new: Bitmap) -> [Cell] {
    var cells: [Cell] = Array(repeating: Cell(), count: (band.width + Self.cellSide - 1) / Self.cellSide)
    for y in band.rows {
      for x in band.columns {
        let index: Int = (x - band.minX) / Self.cellSide
        let (a, b): (SIMD4<Int32>, SIMD4<Int32>) = (lanes(old[x, y]), lanes(new[x, y]))
        let isSoft: Bool = loss.contains(.hardEdges) && (old[x, y].alpha % 255 != 0 || new[x, y].alpha % 255 != 0)
        let difference: SIMD4<Int32> = isSoft ? .zero : b &- a
        let brightness: Int32 = (difference &* SIMD4(77, 150, 29, 0)).wrappedSum() / 256
        let both = SIMD8<Int32>(lowHalf: a, highHalf: b)
        cells[index].add(
          Cell(
            sum: difference, count: 1, sharpCount: max(abs(brightness), abs(difference.w)) > Self.sharpLevel ? 1 : 0,
            least: both, most: both))
      }
    }
    return cells
  }

  @inline(__always) private func lanes(_ given: Pixel) -> SIMD4<Int32> {
    let pixel: Pixel = loss.contains(.noAlpha) ? given.over(Pixel(bits: .max)) : given
    return SIMD4(truncatingIfNeeded: SIMD4<Int>(pixel.red, pixel.green, pixel.blue, pixel.alpha))
  }
}
