/// A position or a vector, with y pointing down.
@usableFromInline
package struct Point: Hashable, Sendable {
  @usableFromInline package var x: Double
  @usableFromInline package var y: Double

  @inlinable package static var zero: Point { Point(0, 0) }

  @inlinable package init(_ x: Double, _ y: Double) {
    self.x = x
    self.y = y
  }

  @inlinable package var length: Double { dot(self).squareRoot() }

  /// The vector turned a quarter clockwise on the screen.
  @inlinable package var perpendicular: Point { Point(-y, x) }

  @inlinable package func dot(_ other: Point) -> Double { x * other.x + y * other.y }

  /// Positive when `other` points clockwise of this vector.
  @inlinable package func cross(_ other: Point) -> Double { x * other.y - y * other.x }

  @inlinable package func blended(with other: Point, by t: Double) -> Point {
    Point(x.blended(with: other.x, by: t), y.blended(with: other.y, by: t))
  }

  @inlinable package static func + (a: Point, b: Point) -> Point { Point(a.x + b.x, a.y + b.y) }

  @inlinable package static func - (a: Point, b: Point) -> Point { Point(a.x - b.x, a.y - b.y) }

  @inlinable package static func * (a: Point, factor: Double) -> Point { Point(a.x * factor, a.y * factor) }
}
