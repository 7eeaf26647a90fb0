import ReelGraphics
import ReelKernels

/// `TentFilter` for an image that is neither turned nor skewed. It gives the same pixels a row at a time: first down, then across.
final class UprightResampler {
  private let bitmap: Bitmap
  private let toBitmap: Transform
  private let radii: Point
  private let kernels: any PixelKernels.Type

  /// For each column of the canvas, its taps in `mixed`.
  private let columns: Plane<Taps>

  /// One row of the bitmap's width, with its edge pixels repeated on either side.
  private let mixed: Bitmap

  /// `toBitmap` leads from a pixel's index to the bitmap's indices. Nil if the bitmap is so much finer that most of a row is not read.
  init?(_ bitmap: Bitmap, toBitmap: Transform, radii: Point, bounds: PixelRect, kernels: any PixelKernels.Type) {
    guard toBitmap.isAffine, toBitmap.x.y == 0, toBitmap.y.x == 0, radii.x <= Double(TentFilter.taps) else {
      return nil
    }
    self.bitmap = bitmap
    self.toBitmap = toBitmap
    self.radii = radii
    self.kernels = kernels
    let margin: Int = TentFilter.taps
    mixed = Bitmap(unfilled: PixelRect(width: bitmap.bounds.width + 2 * margin, height: 1))
    columns = Plane(unfilled: PixelRect(columns: bounds.columns, rows: 0..<1))
    for x in bounds.columns {
      let taps: Taps = TentFilter.taps(at: TentFilter.fixed(toBitmap.apply(to: Point(Double(x), 0))).x, radius: radii.x)
      columns[x, 0] = Taps(
        first: (taps.first + margin).clamped(to: 0...bitmap.bounds.width + margin), weights: taps.weights)
    }
  }

  func shade(_ row: Row<Pixel>, x: Int, y: Int) {
    let (margin, width): (Int, Int) = (TentFilter.taps, bitmap.bounds.width)
    let across: Row<Taps> = columns.row(0, x..<x + row.count)
    guard let (one, other) = across.first.flatMap({ first in across.last.map { (first.first, $0.first) } }) else {
      return
    }
    let start: Int = (min(one, other) - margin).clamped(to: 0...width - 1)
    let read: Range<Int> = start..<max(one, other).clamped(to: start + 1...width)

    let down: Taps = TentFilter.taps(at: TentFilter.fixed(toBitmap.apply(to: Point(0, Double(y)))).y, radius: radii.y)
    func source(_ tap: Int) -> Row<Pixel> {
      bitmap.row((down.first + tap).clamped(to: 0...bitmap.bounds.height - 1), read)
    }
    let line: Row<Pixel> = mixed.elements
    kernels.mix(
      (source(0), source(1), source(2), source(3)), weights: down.weights,
      into: line.part(margin + read.lowerBound..<margin + read.upperBound))
    if read.lowerBound == 0 { line.part(0..<margin).fill(with: line[margin]) }
    if read.upperBound == width { line.part(margin + width..<line.count).fill(with: line[margin + width - 1]) }
    kernels.resample(line, at: across, into: row)
  }
}
