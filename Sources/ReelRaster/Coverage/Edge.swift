import ReelGraphics

/// A side of a polygon, from its upper end to its lower.
struct Edge {
  /// Heights are snapped to this many steps a pixel, which makes their sums exact.
  private static let subpixels: Double = 256

  /// Coordinates are kept within this of zero, so that in subpixels they stay small beside `Double.roundingBias`.
  private static let farthest: Double = 1e12

  var top: Point
  var bottom: Point

  /// 1 for a side that ran downwards, -1 for upwards, 0 for a level one.
  let winding: Int
  let slope: Double

  init(from start: Point, to end: Point) {
    func snapped(_ point: Point) -> Point {
      let range: ClosedRange<Double> = -Self.farthest...Self.farthest
      let steps: Double = point.y.clamped(to: range) * Self.subpixels + .roundingBias - .roundingBias
      return Point(point.x.clamped(to: range), steps / Self.subpixels)
    }
    let a: Point = snapped(start)
    let b: Point = snapped(end)
    (top, bottom) = a.y <= b.y ? (a, b) : (b, a)
    winding = if a.y == b.y { 0 } else if a.y < b.y { 1 } else { -1 }
    slope = winding == 0 ? 0 : (b.x - a.x) / (b.y - a.y)
  }

  var minX: Double { min(top.x, bottom.x) }
  var maxX: Double { max(top.x, bottom.x) }
  var height: Double { bottom.y - top.y }

  /// Beyond either end, that end's x.
  func x(at y: Double) -> Double {
    if y <= top.y { top.x } else if y >= bottom.y { bottom.x } else { top.x + (y - top.y) * slope }
  }

  /// The edge between exactly these heights. Where it ends short of one, it goes on upright.
  func spanning(from upper: Double, to lower: Double) -> Edge {
    var whole: Edge = self
    whole.top = Point(x(at: upper), upper)
    whole.bottom = Point(x(at: lower), lower)
    return whole
  }

  /// The part that lies between two heights.
  func part(from upper: Double, to lower: Double) -> Edge {
    var part: Edge = self
    if top.y < upper { part.top = Point(x(at: upper), upper) }
    if bottom.y > lower { part.bottom = Point(x(at: lower), lower) }
    return part
  }
}
