/// A width and a height.
@usableFromInline
package struct Size: Hashable, Sendable {
  @usableFromInline package var width: Double
  @usableFromInline package var height: Double

  @inlinable package static var zero: Size { Size(0, 0) }

  @inlinable package init(_ width: Double, _ height: Double) {
    self.width = width
    self.height = height
  }

  @inlinable package var shorterSide: Double { min(width, height) }

  /// The point at `unit`, where (0, 0) is the top left corner and (1, 1) the bottom right.
  @inlinable package func point(at unit: Point) -> Point { Point(width * unit.x, height * unit.y) }
}
