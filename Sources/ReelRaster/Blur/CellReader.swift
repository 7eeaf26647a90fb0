import ReelGraphics
import ReelKernels

/// Paints what is to be blurred a band at a time, and gives the mean colour of each cell, row by row from the top.
final class CellReader {
  static let channelCount: Int = 4

  /// The row that was read last: four levels from 0 to 255 for each cell.
  let levels: Plane<Float>

  private let picture: BlurredPicture
  private let context: PaintContext
  private let drawable: any Drawable

  /// In samples: all that is read, and what of that is painted.
  private let area: PixelRect
  private let painted: PixelRect
  private let band: Bitmap = Bitmap(unfilled: .empty)
  private let line: Bitmap

  /// Red and blue, and green and alpha, each with 16 bits to grow in.
  private var sums: Plane<SIMD2<UInt32>>
  private var lastSums: Plane<SIMD2<UInt32>>
  private var isAtStart: Bool = true

  init(_ picture: BlurredPicture, cells: PixelRect, context: PaintContext) {
    let grid: BlurGrid = picture.grid
    self.picture = picture
    self.context = context
    area = grid.pixels(of: cells)
    painted = area.intersection(picture.edge ?? PixelRect(enclosing: grid.toSamples.bounds(of: grid.caster.bounds)))
    drawable = context.drawable(for: grid.caster, placement: Placement(transform: grid.toSamples, viewport: painted))
    levels = Plane(count: Self.channelCount * cells.width, filledWith: 0)
    line = Bitmap(PixelRect(columns: area.columns, rows: 0..<1), filledWith: .clear)
    sums = Plane(count: area.width, filledWith: .zero)
    lastSums = Plane(count: area.width, filledWith: .zero)
  }

  /// Tells whether the levels differ from those of the row before.
  func read(row y: Int) -> Bool {
    let samples: Int = picture.grid.samples
    swap(&sums, &lastSums)
    let totals: Row<SIMD2<UInt32>> = sums.elements
    totals.fill(with: .zero)
    for case let pixels? in (y * samples..<(y + 1) * samples).lazy.map(samples(inRow:)) {
      for x in 0..<totals.count {
        let bits: UInt32 = pixels[x].bits
        totals[x] &+= SIMD2(bits, bits &>> 8) & 0x00FF_00FF
      }
    }
    var count: Int = totals.count
    while count > totals.count / samples {
      count /= 2
      for x in 0..<count { totals[x] = totals[2 &* x] &+ totals[2 &* x &+ 1] }
    }
    defer { isAtStart = false }
    guard isAtStart || !totals.part(0..<count).rangeOfDifference(from: lastSums.elements.part(0..<count)).isEmpty else {
      return false
    }
    let (weight, output): (Float, Row<Float>) = (1 / Float(samples * samples), levels.elements)
    for x in 0..<count {
      @inline(__always) func level(_ sum: UInt32) -> Float { Float(Int32(truncatingIfNeeded: sum & 0xFFFF)) * weight }
      let total: SIMD2<UInt32> = totals[x]
      output.store(SIMD4(level(total.x), level(total.y), level(total.x &>> 16), level(total.y &>> 16)), at: 4 &* x)
    }
    return true
  }

  /// Nil for a row that is clear.
  private func samples(inRow wanted: Int) -> Row<Pixel>? {
    guard !painted.isEmpty, picture.edge != nil || painted.rows.contains(wanted) else { return nil }
    let y: Int = wanted.clamped(to: painted.minY...painted.maxY - 1)
    if !band.bounds.rows.contains(y) {
      band.reuse(for: PixelRect(columns: painted.columns, rows: y..<min(y + PaintContext.bandHeight, painted.maxY)))
      drawable.paint(band.bounds, on: band, context: context)
      if let filter = picture.filter { context.kernels.filter(band.elements, by: filter) }
    }
    line.row(0, painted.columns).copy(from: band.row(y))
    if picture.edge != nil {
      line.row(0, area.minX..<painted.minX).fill(with: band[painted.minX, y])
      line.row(0, painted.maxX..<area.maxX).fill(with: band[painted.maxX - 1, y])
    }
    return line.elements
  }
}
