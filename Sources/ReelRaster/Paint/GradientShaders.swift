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
    guard kind == .axial, space.isAffine else {
      return CurvedShader(ramp, kind: kind, focus: focus, space: space, bounds: bounds)
    }
    let location: Transform.Row = space.x
    if location.x == 0 {
      return StripeShader(
        colors: bounds.rows.map { ramp.pixel(at: location.value(at: Point(0, Double($0)))) }, top: bounds.minY)
    }
    if location.y == 0 {
      return ColumnShader(columns: bounds.columns) { ramp.pixel(at: location.value(at: Point(Double($0), 0))) }
    }
    return SlantedShader(ramp, location: location, bounds: bounds)
      ?? CurvedShader(ramp, kind: kind, focus: focus, space: space, bounds: bounds)
  }
}

/// The same colours in every row: a level gradient.
final class ColumnShader: Shader {
  let isOpaque: Bool
  private let colors: Bitmap

  init(columns: Range<Int>, color: (Int) -> Pixel) {
    colors = Bitmap(unfilled: PixelRect(columns: columns, rows: 0..<1))
    let row: Row<Pixel> = colors.elements
    for index in row.indices { row[index] = color(columns.lowerBound + index) }
    isOpaque = row.isOpaque
  }

  func shade(_ row: Row<Pixel>, x: Int, y: Int) { row.copy(from: colors.row(0, x..<x + row.count)) }
}

/// An axial gradient at any angle, stepped through in fixed point.
final class SlantedShader: Shader {
  /// Positions in the table have this many bits after the point.
  private static let fractionBits: Int = 32
  private static let unit: Double = Double(1 << fractionBits)

  /// How much of the gradient's length the bounds may span. Past 4, it gets under a quarter of the table's steps;
  /// near 0, there is nothing to step through.
  private static let spans: ClosedRange<Double> = 1e-6...4

  let isOpaque: Bool
  private let table: RampTable
  private let bounds: PixelRect
  private let origin: Int
  private let stepAcross: Int
  private let stepDown: Int

  /// Nil where the gradient is so short that a table over all of `bounds` would be too coarse for it.
  init?(_ ramp: ColorRamp, location: Transform.Row, bounds: PixelRect) {
    let values: [Double] = bounds.rect.corners.map(location.value)
    guard let low = values.min(), let high = values.max(), Self.spans.contains(high - low) else { return nil }
    let table = RampTable(ramp, over: low...high, for: bounds)
    let positions: [Double] = values.map { table.position(of: $0) * Self.unit }
    guard positions.allSatisfy({ $0 > Self.unit / 2 && $0 < (Double(table.colors.bounds.width) - 0.5) * Self.unit })
    else { return nil }
    self.table = table
    self.bounds = bounds
    isOpaque = ramp.isOpaque
    origin = Int(positions[0])
    stepAcross = Int((positions[1] - positions[0]) / Double(bounds.width))
    stepDown = Int((positions[3] - positions[0]) / Double(bounds.height))
  }

  func shade(_ row: Row<Pixel>, x: Int, y: Int) {
    let colors: Row<Pixel> = table.colors.elements
    let step: Int = stepAcross
    var position: Int = origin + (x - bounds.minX) * step + (y - bounds.minY) * stepDown
    for index in 0..<row.count {
      row[index] = colors[position &>> Self.fractionBits]
      position &+= step
    }
  }
}

/// Any gradient under any transform, worked out for each pixel.
final class CurvedShader: Shader {
  /// The tangent of 22.5 degrees, halfway between an axis and the diagonal.
  private static let halfOctantTangent: Double = 0.4142

  /// The divisor of the arctangent series' fifth term: 9, raised to make up for the terms that are left out.
  private static let lastDivisor: Double = 10.3

  let isOpaque: Bool
  private let table: RampTable
  private let kind: Gradient.Geometry
  private let focus: Point
  private let space: Transform

  init(_ ramp: ColorRamp, kind: Gradient.Geometry, focus: Point, space: Transform, bounds: PixelRect) {
    let seen: Rect = space.isAffine ? space.bounds(of: bounds.rect) : .everything
    func nearestToZero(_ low: Double, _ high: Double) -> Double { Double.zero.clamped(to: low...max(low, high)) }
    let nearest = Point(nearestToZero(seen.minX, seen.maxX), nearestToZero(seen.minY, seen.maxY))
    let (low, high): (Double, Double) =
      switch kind {
      case .axial: (seen.minX, seen.maxX)
      case .radial where focus != .zero: (0, .infinity)
      case .radial: (nearest.length, seen.corners.map(\.length).max() ?? 0)
      case .conic: (0, 1)
      }
    let start: Double = low.clamped(to: ramp.extent)
    table = RampTable(ramp, over: start...max(start, high.clamped(to: ramp.extent)), for: bounds)
    self.kind = kind
    self.focus = focus
    self.space = space
    isOpaque = ramp.isOpaque
  }

  func shade(_ row: Row<Pixel>, x: Int, y: Int) {
    switch kind {
    case .axial: shade(row, x: x, y: y) { $0.x }
    case .radial where focus != .zero: shade(row, x: x, y: y) { [focus] in Self.location(of: $0, from: focus) }
    case .radial: shade(row, x: x, y: y) { $0.length }
    case .conic: shade(row, x: x, y: y, location: Self.turns)
    }
  }

  @inline(__always) private func shade(_ row: Row<Pixel>, x: Int, y: Int, location: (Point) -> Double) {
    let table: RampTable = table
    let space: Transform = space
    let colors: Row<Pixel> = table.colors.elements
    let indices: ClosedRange<Double> = 0...Double(colors.count - 1)
    // Each pixel first gets its index in the table, in a loop without look-ups, which is vectorised.
    @inline(__always) func findIndices(isAffine: Bool) {
      for column in 0..<row.count {
        let pixel = Point(Double(Int32(truncatingIfNeeded: x &+ column)), Double(y))
        let point: Point = isAffine ? Point(space.x.value(at: pixel), space.y.value(at: pixel)) : space.apply(to: pixel)
        let position: Double = table.position(of: location(point)).clamped(to: indices)
        let nearest: Double = position + .roundingBias
        row[column].bits = UInt32(
          truncatingIfNeeded: nearest.bitPattern &- (nearest - .roundingBias > position ? 1 : 0))
      }
    }
    if space.isAffine { findIndices(isAffine: true) } else { findIndices(isAffine: false) }
    for column in 0..<row.count { row[column] = colors[Int(row[column].bits)] }
  }

  /// The share of the way from the focus, through the point, to the unit circle.
  @inline(__always) private static func location(of point: Point, from focus: Point) -> Double {
    let (ray, room): (Point, Double) = (point - focus, 1 - focus.dot(focus))
    let along: Double = ray.dot(focus)
    return (along + (along * along + room * ray.dot(ray)).squareRoot()) / room
  }

  /// The clockwise angle of a vector, from 0 to 1.
  @inline(__always) private static func turns(of point: Point) -> Double {
    let across: Double = abs(point.x)
    let down: Double = abs(point.y)
    // Measured from the diagonal or from an axis, whichever is nearer, the arctangent's series converges quickly.
    let near: Double = min(across, down)
    let far: Double = max(across, down)
    let isDiagonal: Bool = near > halfOctantTangent * far
    let tangent: Double = isDiagonal ? (near - far) / (near + far) : near / far
    let square: Double = tangent * tangent
    let series: Double = 1 - square * (1 / 3 - square * (1 / 5 - square * (1 / 7 - square / lastDivisor)))
    let octant: Double = tangent * series / (2 * .pi) + (isDiagonal ? 0.125 : 0)
    let quadrant: Double = down > across ? 0.25 - octant : octant
    let half: Double = point.x < 0 ? 0.5 - quadrant : quadrant
    return point.y < 0 ? 1 - half : half
  }
}
