/// A 4 x 4 transform of space, as `CATransform3D` is. The z axis points at the viewer.
package struct Matrix3D: Hashable, Sendable {
  package typealias Vector = SIMD4<Double>

  /// The images of the three axes and of the origin.
  package var x: Vector = Vector(1, 0, 0, 0)
  package var y: Vector = Vector(0, 1, 0, 0)
  package var z: Vector = Vector(0, 0, 1, 0)
  package var origin: Vector = Vector(0, 0, 0, 1)

  package static let identity: Matrix3D = Matrix3D(translation: .zero)

  /// Keeps a skew of 90 degrees finite.
  private static let steepestSkew: Double = 1e4

  package init(translation: Point, depth: Double = 0) {
    origin = Vector(translation.x, translation.y, depth, 1)
  }

  /// The same map of the plane z = 0.
  package init(_ transform: Transform) {
    x = Vector(transform.x.x, transform.y.x, 0, transform.w.x)
    y = Vector(transform.x.y, transform.y.y, 0, transform.w.y)
    origin = Vector(transform.x.constant, transform.y.constant, 0, transform.w.constant)
  }

  package init(scale: Point) {
    x.x = scale.x
    y.y = scale.y
  }

  /// Shears along x and along y by these angles.
  package init(skew degrees: Point) {
    func slope(_ angle: Double) -> Double {
      let direction: Point = Maths.direction(degrees: angle)
      return (direction.y / direction.x).clamped(to: -Self.steepestSkew...Self.steepestSkew)
    }
    y.x = slope(degrees.x)
    x.y = slope(degrees.y)
  }

  /// A positive angle sends the top edge away.
  package init(degreesAboutX degrees: Double) {
    let turn: Point = Maths.direction(degrees: degrees)
    y = Vector(0, turn.x, turn.y, 0)
    z = Vector(0, -turn.y, turn.x, 0)
  }

  /// A positive angle sends the right edge away.
  package init(degreesAboutY degrees: Double) {
    let turn: Point = Maths.direction(degrees: degrees)
    x = Vector(turn.x, 0, -turn.y, 0)
    z = Vector(turn.y, 0, turn.x, 0)
  }

  /// A positive angle turns clockwise.
  package init(degreesAboutZ degrees: Double) {
    let turn: Point = Maths.direction(degrees: degrees)
    x = Vector(turn.x, turn.y, 0, 0)
    y = Vector(-turn.y, turn.x, 0, 0)
  }

  /// A turn about any axis but 0, in the sense of the three above.
  package init(degrees: Double, about axis: SIMD3<Double>) {
    let turn: Point = Maths.direction(degrees: degrees)
    let unit: SIMD3<Double> = axis / (axis * axis).sum().squareRoot()
    let (along, across): (Vector, Vector) = (Vector(unit * (1 - turn.x), 0), Vector(unit * turn.y, turn.x))
    x = along * unit.x + Vector(across.w, across.z, -across.y, 0)
    y = along * unit.y + Vector(-across.z, across.w, across.x, 0)
    z = along * unit.z + Vector(across.y, -across.x, across.w, 0)
  }

  /// The view from `distance` in front of the origin.
  package init(eyeDistance distance: Double) {
    z.w = -1 / distance
  }

  /// This matrix, and then `next`.
  package func followed(by next: Matrix3D) -> Matrix3D {
    var product: Matrix3D = next
    product.x = next.apply(to: x)
    product.y = next.apply(to: y)
    product.z = next.apply(to: z)
    product.origin = next.apply(to: origin)
    return product
  }

  /// The same change, made about `pivot` in place of the origin.
  package func about(_ pivot: Point) -> Matrix3D {
    Matrix3D(translation: pivot * -1).followed(by: self).followed(by: Matrix3D(translation: pivot))
  }

  /// What the matrix does to the plane z = 0, as the viewer sees it.
  package var flattened: Transform {
    // A plane that faces the viewer is only scaled by perspective, so its transform can be affine.
    let divisor: Double = x.w == 0 && y.w == 0 && origin.w > 0 ? origin.w : 1
    func row(_ lane: Int) -> Transform.Row {
      Transform.Row(x[lane] / divisor, y[lane] / divisor, origin[lane] / divisor)
    }
    return Transform(x: row(0), y: row(1), w: row(3))
  }

  /// How far towards the viewer a point of the plane ends up, before any division by perspective.
  package func depth(of point: Point) -> Double { apply(to: Vector(point.x, point.y, 0, 1)).z }

  private func apply(to vector: Vector) -> Vector {
    let inPlane: Vector = x * vector.x + y * vector.y
    return inPlane + z * vector.z + origin * vector.w
  }
}
