import ReelGraphics
import ReelMotion

extension Animator {
  /// From the inside out. `bounds` is that of what is placed, and `precision` that of the lengths outside.
  func placements(
    by transforms: Series<Transform>, about pivots: Series<Point>, of bounds: Rect, _ precision: Precision
  )
    -> [Placement]
  {
    if transforms.count == 1, let fixed = transforms[0], !fixed.isSkewed { return [Placement(fixed: fixed, precision)] }
    let map = Decomposition(transforms, about: pivots, of: bounds, precision)
    func scale(_ factors: Series<Point>, _ precision: Precision) -> JSON {
      point(factors.map { $0 * 100 }, precision.magnified(by: 0.01))
    }
    var anchor: JSON? = point(map.parts.map(\.pivot), map.inner)
    var placements: [Placement] = []
    let skews: Series<Double> = map.parts.map(\.skewDegrees)
    if skews.values.contains(where: { abs($0) > map.turning.tolerance }) {
      // A skew is a turn, a stretch and another turn: its singular value decomposition.
      let slopes: Series<Point> = skews.map { Maths.direction(degrees: $0) }.map { Point(1, $0.y / $0.x / 2) }
      let stretches: Series<Point> = slopes.map { Point($0.length + $0.y, $0.length - $0.y) }
      let turns: Series<Double> = slopes.map { Maths.degrees(of: $0) / 2 }
      placements = [
        Placement(anchor: anchor, rotation: number(turns.map { -45 - $0 }, map.turning.magnified(by: 2))),
        Placement(
          scale: scale(stretches, map.turning.magnified(by: 180 / .pi)),
          rotation: number(turns.map { 45 - $0 }, map.turning.magnified(by: 2))),
      ]
      anchor = nil
    }
    let positions: [JSON] = positions(at: map.parts.map(\.place), precision)
    let main = Placement(
      anchor: anchor, scale: scale(map.parts.map(\.scale), map.scaling),
      rotation: number(map.parts.map(\.degrees), map.turning), position: positions[0])
    return placements + [main] + positions.dropFirst().map { Placement(position: $0) }
  }

  /// As one property, or as one for each axis, which along a curve needs far fewer keyframes.
  private func positions(at places: Series<Point>, _ precision: Precision) -> [JSON] {
    let joint: JSON = point(places, precision)
    let overhead: Int = 2 * Placement.identity.json.length
    guard joint.length > overhead else { return [joint] }
    let apart: [JSON] = [places.map { Point($0.x, 0) }, places.map { Point(0, $0.y) }].map { point($0, precision) }
    return apart.reduce(overhead) { $0 + $1.length } < joint.length ? apart : [joint]
  }
}
