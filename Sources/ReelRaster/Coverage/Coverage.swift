import ReelGraphics

/// How much of each pixel a shape covers, as runs along each row.
final class Coverage {
  /// Pixels that are all covered, or that each have a level of their own.
  struct Span {
    let columns: Range<Int>

    /// Where the span's levels begin; nil if it is solid.
    let firstLevel: Int?

    var isSolid: Bool { firstLevel == nil }
  }

  /// Consecutive rows with the same spans.
  struct Band {
    let rows: Range<Int>
    let spans: Range<Int>
  }

  private let bands: [Band]
  private let spans: [Span]
  private let levels: Plane<UInt8>

  /// Bands run from the top, and each one's spans from the left.
  init(bands: [Band], spans: [Span], levels: [UInt8]) {
    self.bands = bands
    self.spans = spans
    self.levels = Plane(unfilled: PixelRect(width: levels.count, height: 1))
    self.levels.elements.withUnsafeMutableBytes { $0.copyBytes(from: levels) }
  }

  /// From a level for every pixel.
  init(_ levels: Plane<UInt8>) {
    let area: PixelRect = levels.bounds
    self.levels = levels
    bands = area.rows.enumerated().map { Band(rows: $1..<$1 + 1, spans: $0..<$0 + 1) }
    spans = (0..<area.height).map { Span(columns: area.columns, firstLevel: $0 * area.width) }
  }

  /// Visits the covered runs inside `area`, each with its levels unless it is solid.
  @inline(__always)
  func forEachRun(in area: PixelRect, _ visit: (_ y: Int, _ columns: Range<Int>, _ levels: Row<UInt8>?) -> Void) {
    let allLevels: Row<UInt8> = levels.elements
    for band in bands[firstBand(reaching: area.minY)...] {
      guard band.rows.lowerBound < area.maxY else { break }
      for y in band.rows.clamped(to: area.rows) {
        for index in band.spans {
          let span: Span = spans[index]
          let columns: Range<Int> = span.columns.clamped(to: area.columns)
          if columns.isEmpty { continue }
          let first: Int? = span.firstLevel.map { $0 &+ columns.lowerBound &- span.columns.lowerBound }
          visit(y, columns, first.map { allLevels.part($0..<$0 &+ columns.count) })
        }
      }
    }
  }

  /// Columns that are fully covered in every one of `rows`; not always all of them.
  func solidColumns(in rows: Range<Int>) -> Range<Int> {
    var solid: Range<Int> = Int(Int32.min)..<Int(Int32.max)
    var y: Int = rows.lowerBound
    for band in bands[firstBand(reaching: y)...] {
      guard band.rows.contains(y) else { break }
      var widest: Range<Int> = 0..<0
      for index in band.spans where spans[index].isSolid {
        let shared: Range<Int> = spans[index].columns.clamped(to: solid)
        if shared.count > widest.count { widest = shared }
      }
      solid = widest
      y = band.rows.upperBound
      if y >= rows.upperBound || solid.isEmpty { return solid }
    }
    return 0..<0
  }

  private func firstBand(reaching y: Int) -> Int {
    bands.partitionPoint { $0.rows.upperBound > y }
  }
}

/// All that a shape's coverage depends on.
struct PlacedShape: Hashable {
  /// How far, in pixels, a chord may stray from its curve.
  private static let tolerance: Double = 0.02

  let shape: Shape
  let transform: Transform
  let area: PixelRect

  /// Text that is small enough to be put together from its glyphs' stamps.
  var stampedRun: GlyphRun? {
    if case .glyphs(let run) = shape, run.isStamped(under: transform) { run } else { nil }
  }

  func coverage(stamps: StampCache) -> Coverage {
    stampedRun?.coverage(under: transform, in: area, stamps: stamps) ?? scanConverted()
  }

  func scanConverted() -> Coverage {
    let stretch: Double = shape.bounds.corners.reduce(0) { max($0, transform.stretch(at: $1)) }
    let visible: Rect = transform.inverse?.bounds(of: area.rect) ?? .null
    let polygons: [[Point]] = shape.polygons(tolerance: Self.tolerance / stretch, visible: visible)
    return ScanConverter.coverage(of: polygons.map(transform.apply(toPolygon:)), rule: shape.fillRule, in: area)
  }
}
