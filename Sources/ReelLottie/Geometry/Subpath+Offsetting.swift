import ReelGraphics

extension Subpath {
  /// Chords for each curve.
  private static let offsetChordCount: Int = 16

  /// The most degrees of a round corner between two points.
  private static let roundingStep: Double = 10

  /// Moved outwards by `distance`, as straight pieces. An open one becomes the closed edge around it.
  func offset(by distance: Double, join: StrokeStyle.Join, miterLimit: Double) -> Subpath? {
    var points: [Point] = curves.flatMap { curve in
      curve.isLine
        ? [curve.start]
        : (0..<Self.offsetChordCount).map { curve.point(at: Double($0) / Double(Self.offsetChordCount)) }
    }
    if !isClosed { points += [curves[curves.count - 1].end] + points.dropFirst().reversed() }
    points = zip(points, points.dropFirst() + points.prefix(1)).filter { ($1 - $0).length > 1e-9 }.map(\.0)
    guard points.count > 1, distance != 0 else { return self }
    let sides: [Point] = (points + points.prefix(1)).mapNeighbours { $1 - $0 }
    let isClockwise: Bool = !isClosed || zip(points, sides).reduce(0) { $0 + $1.0.cross($1.1) } >= 0
    let normals: [Point] = sides.map { $0.perpendicular * ((isClockwise ? -1 : 1) / $0.length) }
    let moved: [Point] = points.indices.flatMap { index -> [Point] in
      let previous: Int = (index + points.count - 1) % points.count
      let (before, after): (Point, Point) = (normals[previous], normals[index])
      let cosine: Double = before.dot(after)
      let isOuter: Bool = cosine < -0.999 || sides[previous].dot(after) * distance > 0
      // The mitre is the root of 2 / (1 + cosine) distances long.
      let allowed: Double = isOuter ? (join == .miter ? max(1.01, miterLimit) : 1.01) : 10
      var directions: [Point] = [before, after]
      if (1 + cosine) * allowed * allowed >= 2 {
        directions = [(before + after) * (1 / (1 + cosine))]
      } else if isOuter, join == .round {
        let (start, sweep): (Double, Double) = (
          Maths.degrees(of: before), Maths.degrees(of: Point(cosine, before.cross(after)))
        )
        let count: Int = Int(saturating: abs(sweep) / Self.roundingStep) + 1
        directions = (0...count).map { Maths.direction(degrees: start + sweep * Double($0) / Double(count)) }
      }
      return directions.map { points[index] + $0 * distance }
    }
    return Outline(moved.map { Outline.Vertex(point: $0) }).subpath
  }
}
