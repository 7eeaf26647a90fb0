import ReelGraphics
import ReelKernels

/// A shadow under an affine transform: a blur grid, stretched back to pixels.
final class ShadowDrawable: Drawable {
  /// The two cells whose centres lie on either side of a pixel's, and the second one's share.
  private typealias Cells = (first: Int, second: Int, share: Float)

  let bounds: PixelRect
  private let grid: BlurGrid
  private let color: Color
  private let cellSize: Double

  /// Where the grid's origin lies on the canvas.
  private let origin: Point

  /// The grid's rows, each already stretched to the canvas's columns.
  private var stretchedRows: Plane<Float>?

  init(_ shadow: Shadow, placement: Placement) {
    let placed = BlurPlacement(upright: shadow.caster, sigma: shadow.sigma, offset: shadow.offset, placement: placement)
    (grid, cellSize, origin) = (placed.grid, placed.cellSize, placed.origin)
    color = shadow.color.multiplied(by: placement.tint)
    bounds = PixelRect(enclosing: placed.fromCells.bounds(of: grid.area.rect))
      .intersection(placement.viewport)
  }

  var footprint: Footprint {
    Footprint(bytes: grid.byteCount + bounds.width * grid.area.height * MemoryLayout<Float>.stride)
  }

  func draw(_ area: PixelRect, on canvas: Bitmap, context: PaintContext) {
    let rows: Plane<Float> = stretchedRows ?? stretch(context.levels(of: grid))
    stretchedRows = context.budget.allows(self) ? rows : nil
    let pixel = Pixel(color.withAlpha(1))
    let opacity = Float(color.alpha.clamped(to: 0...1))
    for y in area.rows {
      let (upper, lower, share): Cells = cells(around: y, origin: origin.y, in: rows.bounds.rows)
      context.kernels.blend(
        pixel, levels: WeightedRow(values: rows.row(upper, area.columns), weight: opacity * (1 - share)),
        plus: WeightedRow(values: rows.row(lower, area.columns), weight: opacity * share),
        over: canvas.row(y, area.columns))
    }
  }

  func changes(since old: any Drawable) -> PixelRect? {
    guard let old = old as? ShadowDrawable else { return nil }
    return old.grid == grid && old.origin == origin && old.cellSize == cellSize && old.color == color ? .empty : nil
  }

  private func cells(around pixel: Int, origin: Double, in range: Range<Int>) -> Cells {
    let position: Double = ((Double(pixel) + 0.5 - origin) / cellSize - 0.5)
      .clamped(to: Double(range.lowerBound)...Double(range.upperBound - 1))
    let first: Int = range.lowerBound + Int(position - Double(range.lowerBound))
    return (first, min(first + 1, range.upperBound - 1), Float(position - Double(first)))
  }

  private func stretch(_ levels: Plane<Float>) -> Plane<Float> {
    let top: Int = cells(around: bounds.minY, origin: origin.y, in: grid.area.rows).first
    let bottom: Int = cells(around: bounds.maxY - 1, origin: origin.y, in: grid.area.rows).second
    let stretched = Plane<Float>(unfilled: PixelRect(columns: bounds.columns, rows: top..<bottom + 1))
    let firsts = Plane<Int>(unfilled: PixelRect(width: bounds.width, height: 1))
    let shares = Plane<Float>(unfilled: firsts.bounds)
    for x in 0..<bounds.width {
      let source: Cells = cells(around: bounds.minX + x, origin: origin.x, in: grid.area.columns)
      firsts.elements[x] = source.first - grid.area.minX
      shares.elements[x] = source.share
    }
    let covered: Range<Int> = firsts[0, 0]..<firsts[bounds.width - 1, 0] + 1
    let isOneToOne: Bool = cellSize == 1 && covered.count == bounds.width
    for y in top...bottom {
      let input: Row<Float> = levels.row(y)
      if y > top, input.rangeOfDifference(from: levels.row(y - 1)).isEmpty {
        stretched.row(y).copy(from: stretched.row(y - 1))
      } else if isOneToOne {
        stretched.row(y).copy(from: input.part(covered))
      } else {
        Self.interpolate(input, at: firsts.elements, plus: shares.elements, into: stretched.row(y))
      }
    }
    return stretched
  }

  private static func interpolate(
    _ input: Row<Float>, at firsts: Row<Int>, plus shares: Row<Float>, into output: Row<Float>
  ) {
    let last: Int = input.count - 1
    for x in 0..<output.count {
      let first: Float = input[firsts[x]]
      output[x] = first + (input[min(firsts[x] &+ 1, last)] - first) * shares[x]
    }
  }
}
