/// A map from one plane to another: affine, or with the perspective of a plane turned in space.
///
/// A point goes to (X / W, Y / W), where each of the three is its row's dot product with (x, y, 1).
@usableFromInline
package struct Transform: Hashable, Sendable {
  /// One row of the matrix.
  @usableFromInline
  package struct Row: Hashable, Sendable {
    @usableFromInline package var x: Double
    @usableFromInline package var y: Double
    @usableFromInline package var constant: Double

    @inlinable package init(_ x: Double, _ y: Double, _ constant: Double) {
      self.x = x
      self.y = y
      self.constant = constant
    }

    @inlinable package func value(at point: Point) -> Double { x * point.x + y * point.y + constant }

    fileprivate func cross(_ other: Row) -> Row {
      Row(y * other.constant - constant * other.y, constant * other.x - x * other.constant, x * other.y - y * other.x)
    }

    /// The row that gives this row's value for a point that first goes through `transform`.
    package func after(_ transform: Transform) -> Row {
      Row(
        x * transform.x.x + y * transform.y.x + constant * transform.w.x,
        x * transform.x.y + y * transform.y.y + constant * transform.w.y,
        x * transform.x.constant + y * transform.y.constant + constant * transform.w.constant)
    }
  }

  @usableFromInline package var x: Row
  @usableFromInline package var y: Row
  @usableFromInline package var w: Row

  package static let identity: Transform = Transform(scale: 1)

  /// What is nearer to the eye than this share of its distance is cut off, so that nothing divides by zero.
  private static let nearestDepth: Double = 1.0 / 4096

  /// `stretch(at:)` takes no point to be nearer than this, or one beside the eye would ask for endless detail.
  private static let nearestDepthForDetail: Double = 1.0 / 16

  package init(x: Row, y: Row, w: Row = Row(0, 0, 1)) {
    self.x = x
    self.y = y
    self.w = w
  }

  package init(scale: Double = 1, translation: Point = .zero) {
    self.init(x: Row(scale, 0, translation.x), y: Row(0, scale, translation.y))
  }

  /// Takes the unit square to `rect`.
  package init(unitSquareTo rect: Rect) {
    self.init(x: Row(rect.width, 0, rect.minX), y: Row(0, rect.height, rect.minY))
  }

  package var isAffine: Bool { w == Row(0, 0, 1) }

  package var determinant: Double {
    let minors: Row = y.cross(w)
    return x.x * minors.x + x.y * minors.y + x.constant * minors.constant
  }

  /// Nil for a transform that flattens the plane, or has overflowed.
  package var inverse: Transform? {
    let factor: Double = 1 / determinant
    guard factor.isNormal else { return nil }
    let a: Row = y.cross(w)
    let b: Row = w.cross(x)
    let c: Row = x.cross(y)
    return Transform(
      x: Row(a.x * factor, b.x * factor, c.x * factor), y: Row(a.y * factor, b.y * factor, c.y * factor),
      w: isAffine ? w : Row(a.constant * factor, b.constant * factor, c.constant * factor))
  }

  /// This transform, and then `next`.
  package func followed(by next: Transform) -> Transform {
    Transform(x: next.x.after(self), y: next.y.after(self), w: next.w.after(self))
  }

  @inlinable package func apply(to point: Point) -> Point {
    let depth: Double = w.value(at: point)
    return Point(x.value(at: point) / depth, y.value(at: point) / depth)
  }

  /// The image of the part of a closed polygon that lies in front of the eye.
  package func apply(toPolygon points: [Point]) -> [Point] {
    guard !isAffine, var previous: Point = points.last else { return points.map(apply) }
    var visible: [Point] = []
    for point in points {
      let before: Double = w.value(at: previous) - Self.nearestDepth
      let after: Double = w.value(at: point) - Self.nearestDepth
      if (before < 0) != (after < 0) { visible.append(previous.blended(with: point, by: before / (before - after))) }
      if after >= 0 { visible.append(point) }
      previous = point
    }
    return visible.map(apply)
  }

  package func bounds(of rect: Rect) -> Rect {
    guard !rect.isEmpty else { return .null }
    guard isAffine else { return Rect(around: apply(toPolygon: rect.corners)).intersection(.everything) }
    func image(_ x: Double, _ y: Double) -> Rect { Rect(origin: apply(to: Point(x, y)), size: .zero) }
    return Rect.null.union(image(rect.minX, rect.minY)).union(image(rect.maxX, rect.minY)).union(
      image(rect.maxX, rect.maxY)
    )
    .union(image(rect.minX, rect.maxY)).intersection(.everything)
  }

  /// What it takes into `rect`, or more; nil if that could be anything.
  package func source(of rect: Rect) -> Rect? { isAffine ? inverse?.bounds(of: rect) : nil }

  /// As one word, because every layer that moves is hashed in every frame. Adding 0 makes -0 the same as 0.
  @usableFromInline package func hash(into hasher: inout Hasher) {
    func folded(_ word: UInt64, _ number: Double) -> UInt64 {
      (word ^ word >> 29) &* 0x9E37_79B9_7F4A_7C15 &+ (number + 0).bitPattern
    }
    func folded(_ word: UInt64, _ row: Row) -> UInt64 { folded(folded(folded(word, row.x), row.y), row.constant) }
    hasher.combine(folded(folded(folded(0, x), y), w))
  }

  /// The longest that a unit step along an axis becomes, near `point`.
  package func stretch(at point: Point) -> Double {
    let depth: Double = max(w.value(at: point), Self.nearestDepthForDetail)
    let image = Point(x.value(at: point) / depth, y.value(at: point) / depth)
    let across: Point = Point(x.x, y.x) - image * w.x
    let down: Point = Point(x.y, y.y) - image * w.y
    return max(across.length, down.length) / depth
  }
}
