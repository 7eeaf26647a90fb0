import ReelGraphics

/// Any gradient under any transform, worked out for each pixel.
final class CurvedShader: Shader {
  let isOpaque: Bool
  private let table: RampTable
  private let kind: Gradient.Kind
  private let space: Transform

  init(_ ramp: ColorRamp, kind: Gradient.Kind, space: Transform, bounds: PixelRect) {
    let seen: Rect = space.isAffine ? space.bounds(of: bounds.rect) : .everything
    func nearestToZero(_ low: Double, _ high: Double) -> Double { Double.zero.clamped(to: low...max(low, high)) }
    let nearest = Point(nearestToZero(seen.minX, seen.maxX), nearestToZero(seen.minY, seen.maxY))
    let (low, high): (Double, Double) =
      switch kind {
      case .axial: (seen.minX, seen.maxX)
      case .radial: (nearest.length, seen.corners.map(\.length).max() ?? 0)
      case .conic: (0, 1)
      }
    let start: Double = low.clamped(to: ramp.extent)
    table = RampTable(ramp, over: start...max(start, high.clamped(to: ramp.extent)), for: bounds)
    self.kind = kind
    self.space = space
    isOpaque = ramp.isOpaque
  }

  func shade(_ row: Row<Pixel>, x: Int, y: Int) {
    switch kind {
    case .axial: shade(row, x: x, y: y) { $0.x }
    case .radial: shade(row, x: x, y: y) { $0.length }
    case .conic: shade(row, x: x, y: y, location: Self.turns)
    }
  }

  @inline(__always) private func shade(_ row: Row<Pixel>, x: Int, y: Int, location: (Point) -> Double) {
    let table: RampTable = table
    let space: Transform = space
    let colors: Row<Pixel> = table.colors.elements
    let indices: ClosedRange<Double> = 0...Double(colors.count - 1)
    for index in 0..<row.count {
      let point: Point = space.apply(to: Point(Double(x &+ index), Double(y)))
      row[index] = colors[Int(table.position(of: location(point)).clamped(to: indices))]
    }
  }

  /// The clockwise angle of a vector, from 0 to 1.
  @inline(__always) private static func turns(of point: Point) -> Double {
    let across: Double = abs(point.x)
    let down: Double = abs(point.y)
    // Measured from the diagonal or from an axis, whichever is nearer, the arctangent's series converges quickly.
    let near: Double = min(across, down)
    let far: Double = max(across, down)
    let isDiagonal: Bool = near > 0.4142 * far
    let tangent: Double = isDiagonal ? (near - far) / (near + far) : near / far
    let square: Double = tangent * tangent
    let series: Double = 1 - square * (1 / 3 - square * (1 / 5 - square * (1 / 7 - square / 10.3)))
    let octant: Double = tangent * series / (2 * .pi) + (isDiagonal ? 0.125 : 0)
    let quadrant: Double = down > across ? 0.25 - octant : octant
    let half: Double = point.x < 0 ? 0.5 - quadrant : quadrant
    return point.y < 0 ? 1 - half : half
  }
}
