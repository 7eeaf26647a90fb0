import ReelGraphics

/// An affine map as SMIL can animate it. In the order of their effect: a skew, a scale, a turn and a move, all about a pivot.
private struct TransformParts {
  let pivot: Point
  let place: Point
  let degrees: Double
  let scale: Point
  let skewDegrees: Double

  /// Of the angles that serve, it takes the one nearest to `previous`, so that a flip is a scale through zero.
  init(_ transform: Transform, about pivot: Point, after previous: Double) {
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

extension Animator {
  /// The elements under affine transforms. `bounds` is theirs, and `precision` that of the lengths outside.
  func placing(
    _ elements: [Element], in bounds: Rect, by transforms: Series<Transform>,
    about pivots: Series<Point> = Series(constant: .zero),
    _ precision: Precision
  ) -> [Element] {
    guard !elements.isEmpty else { return [] }
    let onlyMoves: Bool = transforms.map { [$0.x.x, $0.x.y, $0.y.x, $0.y.y] }.condensed.samples.count == 1
    var angle: Double = 0
    let parts: Series<TransformParts> = transforms.combined(with: onlyMoves ? Series(constant: .zero) : pivots) {
      let parts = TransformParts($0, about: $1, after: angle)
      angle = parts.degrees
      return parts
    }
    let radius: Double = parts.values.reduce(0) { most, parts in
      bounds.corners.reduce(most) { max($0, ($1 - parts.pivot).length) }
    }
    let inner: Precision = precision.magnified(by: transforms.greatestStretch)
    let turning: Precision = inner.magnified(by: radius * .pi / 180)
    let scaling: Precision = precision.magnified(by: radius)
    let isUniform: Bool = parts.values.allSatisfy { abs($0.scale.x - $0.scale.y) < scaling.tolerance / 4 }
    let functions: [Attribute] =
      translation(by: parts.map { $0.pivot * -1 }, inner) + [
        numbers("transform", type: "skewX", parts.map { [$0.skewDegrees] }, turning, default: "0"),
        numbers(
          "transform", type: "scale", parts.map { isUniform ? [$0.scale.x] : [$0.scale.x, $0.scale.y] }, scaling,
          default: "1"),
        numbers("transform", type: "rotate", parts.map { [$0.degrees] }, turning, default: "0"),
      ] + translation(by: parts.map(\.place), precision)
    return functions.reduce(elements) { $0.under($1) }
  }

  /// As one function, or as one for each axis, which along a curve needs far fewer keyframes.
  private func translation(by offsets: Series<Point>, _ precision: Precision) -> [Attribute] {
    func function(_ offset: (Point) -> [Double]) -> Attribute {
      numbers("transform", type: "translate", offsets.map(offset), precision, default: "0 0")
    }
    let joint: Attribute = function { [$0.x, $0.y] }
    guard let length = joint.animation?.length else { return [joint] }
    let apart: [Attribute] = [function { [$0.x, 0] }, function { [0, $0.y] }]
    return apart.reduce(0) { $0 + ($1.animation?.length ?? length) } < length ? apart : [joint]
  }
}

extension Series<Transform> {
  var greatestStretch: Double { values.reduce(0) { max($0, $1.stretch(at: .zero)) } }
}
