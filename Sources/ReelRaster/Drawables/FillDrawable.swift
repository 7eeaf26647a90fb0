import ReelGraphics

/// A shape filled with a paint.
final class FillDrawable: Drawable {
  let bounds: PixelRect
  private let shape: PlacedShape
  private let paint: Paint
  private let placement: Placement
  private var knownCoverage: Coverage?
  private lazy var shader: any Shader = paint.shader(placement: placement, bounds: bounds)

  init(_ shape: Shape, paint: Paint, placement: Placement) {
    bounds = PixelRect(enclosing: placement.transform.bounds(of: shape.bounds)).intersection(placement.viewport)
    self.shape = PlacedShape(shape: shape, transform: placement.transform, area: bounds)
    self.paint = paint
    self.placement = placement
  }

  /// Whether the alpha of what is drawn is the shape's coverage.
  var hasOpaquePaint: Bool { !bounds.isEmpty && shader.isOpaque }

  func coverage(context: PaintContext) -> Coverage {
    if let knownCoverage { return knownCoverage }
    let coverage: Coverage = context.coverages.value(for: shape) { shape.scanConverted() }
    knownCoverage = coverage
    return coverage
  }

  func opaqueColumns(in rows: Range<Int>, context: PaintContext) -> Range<Int> {
    hasOpaquePaint ? coverage(context: context).solidColumns(in: rows) : 0..<0
  }

  func draw(_ area: PixelRect, on canvas: Bitmap, context: PaintContext) {
    let shader: any Shader = shader
    context.withScratch(PixelRect(width: area.width, height: 1)) { scratch in
      coverage(context: context).forEachRun(in: area) { y, columns, levels in
        shader.blend(
          into: canvas.row(y, columns), x: columns.lowerBound, y: y, coverage: levels, scratch: scratch.elements)
      }
    }
  }

  func changes(since old: any Drawable) -> PixelRect? {
    guard let old = old as? FillDrawable else { return nil }
    return old.shape == shape && old.paint == paint && old.placement == placement ? .empty : nil
  }
}

/// All that a shape's coverage depends on.
struct PlacedShape: Hashable {
  /// How far, in pixels, a chord may stray from its curve.
  private static let tolerance: Double = 0.02

  let shape: Shape
  let transform: Transform
  let area: PixelRect

  func scanConverted() -> Coverage {
    let stretch: Double = shape.bounds.corners.reduce(0) { max($0, transform.stretch(at: $1)) }
    let visible: Rect = transform.inverse?.bounds(of: area.rect) ?? .null
    let polygons: [[Point]] = shape.polygons(tolerance: Self.tolerance / stretch, visible: visible)
    return ScanConverter.coverage(of: polygons.map(transform.apply(toPolygon:)), rule: shape.fillRule, in: area)
  }
}
