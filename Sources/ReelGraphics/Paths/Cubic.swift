/// One cubic Bézier curve.
package struct Cubic: Hashable, Sendable {
  package var start: Point
  package var first: Point
  package var second: Point
  package var end: Point

  package init(_ start: Point, _ first: Point, _ second: Point, _ end: Point) {
    self.start = start
    self.first = first
    self.second = second
    self.end = end
  }

  /// An arc of the unit circle. Up to 45 degrees, it strays by 4 parts in a million.
  package init(arcFrom startDegrees: Double, to endDegrees: Double) {
    let start: Point = Maths.direction(degrees: startDegrees)
    let end: Point = Maths.direction(degrees: endDegrees)
    let quarter: Point = Maths.direction(degrees: (endDegrees - startDegrees) / 4)
    // Handles of 4/3 tan(angle / 4) put the curve's middle on the circle.
    let handle: Double = 4 / 3 * quarter.y / quarter.x
    self.init(start, start + start.perpendicular * handle, end - end.perpendicular * handle, end)
  }

  /// Whether it has no tangents.
  package var isLine: Bool { first == start && second == end }

  package var points: [Point] { [start, first, second, end] }

  package func point(at t: Double) -> Point {
    let u: Double = 1 - t
    let ends: Point = start * (u * u * u) + end * (t * t * t)
    return ends + (first * u + second * t) * (3 * u * t)
  }

  func blended(with other: Cubic, by t: Double) -> Cubic {
    Cubic(
      start.blended(with: other.start, by: t), first.blended(with: other.first, by: t),
      second.blended(with: other.second, by: t), end.blended(with: other.end, by: t))
  }

  /// The same curve between two values of the parameter.
  package func part(from lower: Double, to upper: Double) -> Cubic {
    func blossom(_ t: Double, _ u: Double, _ v: Double) -> Point {
      let middle: Point = first.blended(with: second, by: t)
      let near: Point = start.blended(with: first, by: t).blended(with: middle, by: u)
      return near.blended(with: middle.blended(with: second.blended(with: end, by: t), by: u), by: v)
    }
    return Cubic(point(at: lower), blossom(lower, lower, upper), blossom(lower, upper, upper), point(at: upper))
  }

  /// How many equal steps of the parameter keep their chords within `tolerance` of the curve, by Wang's formula.
  func stepCount(tolerance: Double) -> Int {
    let degree: Double = 3
    let factor: Double = degree * (degree - 1) / 8
    let bend: Double = max((start - first * 2 + second).length, (first - second * 2 + end).length)
    return max(1, Int(saturating: (factor * bend / tolerance).squareRoot().rounded(.up)))
  }
}
