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

/// An upright rectangle in continuous coordinates.
@usableFromInline
package struct Rect: Hashable, Sendable {
  @usableFromInline package var minX: Double
  @usableFromInline package var minY: Double
  @usableFromInline package var maxX: Double
  @usableFromInline package var maxY: Double

  /// Holds no point, and adds nothing to a union.
  @inlinable package static var null: Rect {
    Rect(minX: .infinity, minY: .infinity, maxX: -.infinity, maxY: -.infinity)
  }

  /// Larger than any picture, but finite, so that a transform of it gives no NaN.
  package static let everything: Rect = Rect(size: .zero).grown(by: farthestCoordinate)

  /// The last power of ten up to which a `Double` holds every whole number.
  private static let farthestCoordinate: Double = 1e15

  @inlinable package init(minX: Double, minY: Double, maxX: Double, maxY: Double) {
    self.minX = minX
    self.minY = minY
    self.maxX = maxX
    self.maxY = maxY
  }

  @inlinable package init(x: Double, y: Double, width: Double, height: Double) {
    self.init(minX: x, minY: y, maxX: x + width, maxY: y + height)
  }

  @inlinable package init(origin: Point = .zero, size: Size) {
    self.init(x: origin.x, y: origin.y, width: size.width, height: size.height)
  }

  @inlinable package init(around points: some Sequence<Point>) {
    self = points.reduce(.null) { $0.union(Rect(origin: $1, size: .zero)) }
  }

  @inlinable package var width: Double { maxX - minX }
  @inlinable package var height: Double { maxY - minY }
  @inlinable package var origin: Point { Point(minX, minY) }
  @inlinable package var size: Size { Size(width, height) }
  @inlinable package var center: Point { Point((minX + maxX) / 2, (minY + maxY) / 2) }
  @inlinable package var isEmpty: Bool { !(minX < maxX && minY < maxY) }

  /// Clockwise from the top left.
  package var corners: [Point] { [origin, Point(maxX, minY), Point(maxX, maxY), Point(minX, maxY)] }

  @inlinable package func grown(by margin: Double) -> Rect {
    Rect(minX: minX - margin, minY: minY - margin, maxX: maxX + margin, maxY: maxY + margin)
  }

  @inlinable package func moved(by offset: Point) -> Rect {
    Rect(minX: minX + offset.x, minY: minY + offset.y, maxX: maxX + offset.x, maxY: maxY + offset.y)
  }

  @inlinable package func union(_ other: Rect) -> Rect {
    Rect(
      minX: min(minX, other.minX), minY: min(minY, other.minY),
      maxX: max(maxX, other.maxX), maxY: max(maxY, other.maxY))
  }

  @inlinable package func intersection(_ other: Rect) -> Rect {
    let shared = Rect(
      minX: max(minX, other.minX), minY: max(minY, other.minY),
      maxX: min(maxX, other.maxX), maxY: min(maxY, other.maxY))
    return shared.isEmpty ? .null : shared
  }

  @inlinable package func overlaps(_ other: Rect) -> Bool { !intersection(other).isEmpty }

  package func blended(with other: Rect, by t: Double) -> Rect {
    let corner: Point = Point(maxX, maxY).blended(with: Point(other.maxX, other.maxY), by: t)
    return Rect(around: [origin.blended(with: other.origin, by: t), corner])
  }
}
