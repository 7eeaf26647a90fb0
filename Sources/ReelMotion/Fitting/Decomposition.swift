import ReelGraphics

/// Affine maps as parts that can be animated, with how exact each must be.
package struct Decomposition {
  /// In the order of their effect: a skew, a scale, a turn and a move, all about a pivot.
  package struct Parts {
    package let pivot: Point
    package let place: Point
    package let degrees: Double
    package let scale: Point
    package let skewDegrees: Double

    /// Of the angles that serve, it takes the one nearest to `previous`, so that a flip is a scale through zero.
    package init(_ transform: Transform, about pivot: Point, after previous: Double) {
      let (across, down): (Point, Point) = (Point(transform.x.x, transform.y.x), Point(transform.x.y, transform.y.y))
      self.pivot = pivot
      place = transform.apply(to: pivot)
      degrees =
        across.length < 1e-9 ? previous : previous + (Maths.degrees(of: across) - previous).remainder(dividingBy: 180)
      let heading: Point = Maths.direction(degrees: degrees)
      scale = Point(across.dot(heading), heading.cross(down))
      skewDegrees = abs(scale.x) < 1e-9 ? 0 : Maths.degrees(of: Point(1, down.dot(heading) / scale.x))
    }
  }

  package let parts: Series<Parts>

  /// Of the lengths inside, of the degrees and of the scale.
  package let inner: Precision
  package let turning: Precision
  package let scaling: Precision

  /// `bounds` is that of what is placed, and `precision` that of the lengths outside.
  package init(_ transforms: Series<Transform>, about pivots: Series<Point>, of bounds: Rect, _ precision: Precision) {
    let onlyMoves: Bool = transforms.map { [$0.x.x, $0.x.y, $0.y.x, $0.y.y] }.condensed.count == 1
    var angle: Double = 0
    parts = transforms.combined(with: onlyMoves ? Series(constant: .zero) : pivots) {
      let parts = Parts($0, about: $1, after: angle)
      angle = parts.degrees
      return parts
    }
    let radius: Double = parts.values.reduce(0) { most, parts in
      bounds.corners.reduce(most) { max($0, ($1 - parts.pivot).length) }
    }
    inner = precision.magnified(by: transforms.greatestStretch)
    turning = inner.magnified(by: radius * .pi / 180)
    scaling = precision.magnified(by: radius)
  }
}
