/// The shape of a rounded corner.
package enum CornerCurve: String, CaseIterable, Sendable {
  case circular
  case continuous
}

/// Clockwise, as `Rect.corners` has them.
package enum Corner: String, CaseIterable, Sendable {
  case topLeft, topRight, bottomRight, bottomLeft
}

/// Some of a rectangle's corners.
package struct Corners: Hashable, Sendable {
  package static let all: Corners = Corners(Corner.allCases)

  private let bits: UInt8

  package init(_ corners: [Corner]) {
    bits = Corner.allCases.enumerated().reduce(0) { corners.contains($1.element) ? $0 | 1 << $1.offset : $0 }
  }

  fileprivate func contains(index: Int) -> Bool { bits >> index & 1 == 1 }
}

/// A rectangle whose rounded corners are all alike.
package struct RoundedRect: Hashable, Sendable {
  package let rect: Rect
  package let radius: Double
  package let curve: CornerCurve
  package let rounded: Corners

  /// The radius is kept between 0 and half the shorter side.
  package init(_ rect: Rect, radius: Double = 0, curve: CornerCurve = .circular, rounding rounded: Corners = .all) {
    self.rounded = rounded
    self.rect = rect
    self.radius = radius.clamped(to: 0...max(0, min(rect.width, rect.height) / 2))
    self.curve = curve
  }

  /// The inner edge of a border of that width.
  package func inset(by width: Double) -> RoundedRect {
    RoundedRect(rect.grown(by: -width), radius: radius - width, curve: curve, rounding: rounded)
  }

  /// Clockwise, from the top edge's left end.
  package var path: Path {
    guard !rect.isEmpty else { return Path() }
    guard radius > 0 else { return Path(polygon: rect.corners) }
    let across: Double = continuity(along: rect.width)
    let down: Double = continuity(along: rect.height)
    let corners: [Point] = rect.corners
    var path = Path()
    var heading = Point(1, 0)
    path.move(
      to: corners[0] + heading * (rounded.contains(index: 0) ? radius * Self.corner(0, continuity: across).x : 0))
    for index in 1...4 {
      defer { heading = heading.perpendicular }
      guard rounded.contains(index: index % 4) else {
        path.addLine(to: corners[index % 4])
        continue
      }
      let (before, after): (Double, Double) = index.isMultiple(of: 2) ? (down, across) : (across, down)
      func point(_ number: Int) -> Point {
        let unit: Point = Self.corner(number, continuity: number < 5 ? before : after)
        return corners[index % 4] + (heading.perpendicular * unit.y - heading * unit.x) * radius
      }
      path.addLine(to: point(0))
      for start in [1, 4, 7] { path.addCurve(to: point(start + 2), controls: point(start), point(start + 1)) }
    }
    path.close()
    return path
  }

  /// 1 where a side has room for two continuous corners, easing to 0 where it has room only for circular ones.
  private func continuity(along side: Double) -> Double {
    curve == .circular ? 0 : ((side / 2 / radius - 1) / (Self.continuousCorner[0].x - 1)).clamped(to: 0...1)
  }

  /// One of the ten points of a corner's three cubics, in radii from the corner. The second five mirror the first.
  private static func corner(_ number: Int, continuity: Double) -> Point {
    let index: Int = min(number, 9 - number)
    let point: Point = circularCorner[index].blended(with: continuousCorner[index], by: continuity)
    return number < 5 ? point : Point(point.y, point.x)
  }

  /// The first five points of the corner that `UIBezierPath` gives a rounded rectangle.
  private static let continuousCorner: [Point] = [
    Point(1.52866483, 0), Point(1.08849323, 0), Point(0.86840689, 0), Point(0.63149399, 0.074911),
    Point(0.37282392, 0.16905899),
  ]

  /// A quarter circle, cut into 22.5, 45 and 22.5 degrees: where the continuous corner is cut, so that the two blend.
  private static let circularCorner: [Point] =
    (Cubic(arcFrom: 270, to: 247.5).points + [Cubic(arcFrom: 247.5, to: 202.5).first]).map { $0 + Point(1, 1) }
}
