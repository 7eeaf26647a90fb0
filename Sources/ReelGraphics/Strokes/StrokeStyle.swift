/// How a path is stroked, with `CAShapeLayer`'s defaults.
package struct StrokeStyle: Hashable, Sendable {
  package enum Cap: String, CaseIterable, Sendable {
    case butt
    case round
    case square
  }

  package enum Join: String, CaseIterable, Sendable {
    case miter
    case round
    case bevel
  }

  /// A square cap's corner lies the root of 2 half widths from the path's end; this is that, rounded up.
  private static let squareCapReach: Double = 1.5

  /// A stroked path is flattened this many times as finely, because a chord's error grows on the way out to the
  /// stroke's edge, and turns a butt end.
  private static let centerLineRefinement: Double = 4

  package var width: Double = 1
  package var cap: Cap = .butt
  package var join: Join = .miter
  package var miterLimit: Double = 10
  package var dashPattern: [Double] = []
  package var dashPhase: Double = 0

  /// The part that is stroked, as shares of the whole path's length.
  package var start: Double = 0
  package var end: Double = 1

  package init() {}

  /// The furthest that the stroke can lie from its path.
  package var reach: Double {
    width / 2 * max(cap == .square ? Self.squareCapReach : 1, join == .miter ? miterLimit : 1)
  }

  /// Polygons whose non-zero fill is the stroke, as far as it lies inside `visible`.
  func polygons(of path: Path, tolerance: Double, visible: Rect) -> [[Point]] {
    let whole: [Polyline] = path.flattened(tolerance: tolerance / Self.centerLineRefinement)
    let lines: [Polyline] = Measured.trimmed(whole, from: start, to: end)
    let dashes: [Polyline] = Dasher(self, tolerance: tolerance, visible: visible.grown(by: reach)).dashes(of: lines)
    return dashes.flatMap(Stroker(style: self, tolerance: tolerance).polygons)
  }
}

extension Path {
  /// In points. An outline is made before its scale is known, so it is fine enough to be drawn at four pixels a point.
  private static let outlineTolerance: Double = 0.005

  /// Finer still, as for any stroke.
  private static let outlineCenterLineTolerance: Double = 0.002

  /// The edge of the stroked path, anticlockwise. It has no inner loops unless the stroke overlaps itself.
  package func outline(_ style: StrokeStyle) -> Path {
    let stroker = Stroker(style: style, tolerance: Self.outlineTolerance, removesLoops: true)
    let lines: [Polyline] = flattened(tolerance: Self.outlineCenterLineTolerance)
    return lines.flatMap(stroker.polygons).reduce(into: Path()) { $0.append(Path(polygon: $1)) }
  }
}
