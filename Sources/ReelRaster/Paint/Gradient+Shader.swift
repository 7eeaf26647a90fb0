import ReelGraphics

extension Gradient {
  /// The cheapest shader that draws this gradient, given the map from pixels to its unit square.
  func shader(toUnit: Transform, tint: Color, bounds: PixelRect) -> any Shader {
    let ramp = ColorRamp(self, tint: tint)
    let axis: Point = endPoint - startPoint
    let frame: Transform =
      switch kind {
      case .axial, .conic: Transform(x: .init(axis.x, -axis.y, startPoint.x), y: .init(axis.y, axis.x, startPoint.y))
      case .radial: Transform(unitSquareTo: Rect(origin: startPoint, size: Size(axis.x, axis.y)))
      }
    guard let fromUnit = frame.inverse else { return StripeShader(ramp.pixel(at: .infinity)) }

    // In this space the gradient starts at the origin and ends at (1, 0).
    let space: Transform = Transform(translation: Point(0.5, 0.5)).followed(by: toUnit).followed(by: fromUnit)
    guard kind == .axial, space.isAffine else { return CurvedShader(ramp, kind: kind, space: space, bounds: bounds) }
    let location: Transform.Row = space.x
    if location.x == 0 {
      return StripeShader(
        colors: bounds.rows.map { ramp.pixel(at: location.value(at: Point(0, Double($0)))) }, top: bounds.minY)
    }
    if location.y == 0 {
      return ColumnShader(columns: bounds.columns) { ramp.pixel(at: location.value(at: Point(Double($0), 0))) }
    }
    return SlantedShader(ramp, location: location, bounds: bounds)
      ?? CurvedShader(ramp, kind: kind, space: space, bounds: bounds)
  }
}
