import ReelGraphics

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
