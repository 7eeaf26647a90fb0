import ReelGraphics

/// A transform by its parts: the scale, the skew, the rotations about x, y and z, the translation, and the perspective.
package struct LayerTransform: Hashable, Sendable {
  package var translation: Point = .zero
  package var depth: Double = 0
  package var scale: Point = Point(1, 1)

  /// In degrees.
  package var rotation: Double = 0
  package var rotationX: Double = 0
  package var rotationY: Double = 0
  package var skew: Point = .zero

  /// The distance from which it is seen; 0 for none.
  package var perspective: Double = 0

  /// The axis of `rotation`, and then what the parts cannot say of a matrix: how its z axis, before the rotations, and
  /// its last column differ from the identity's. Empty for nearly every layer.
  private var rest: [Double] = []
  private static let restCount: Int = 10

  package init() {}

  /// The parts of any matrix, so that an animation between two turns the layer, as Core Animation's does.
  package init(_ matrix: Matrix3D) {
    let level = Point(matrix.x.x, matrix.x.y)
    (rotation, rotationY) = (Maths.degrees(of: level), Maths.degrees(of: Point(level.length, -matrix.x.z)))
    var upright: Matrix3D = matrix
    (upright.x.w, upright.y.w, upright.z.w) = (0, 0, 0)
    upright = upright.followed(by: Matrix3D(degreesAboutZ: -rotation)).followed(by: Matrix3D(degreesAboutY: -rotationY))
    let isMirrored: Bool = upright.y.y * upright.z.z < upright.y.z * upright.z.y
    rotationX = Maths.degrees(of: Point(upright.y.y, upright.y.z) * (isMirrored ? -1 : 1))
    upright = upright.followed(by: Matrix3D(degreesAboutX: -rotationX))
    scale = Point(upright.x.x, upright.y.y)
    skew.x = Maths.degrees(of: Point(abs(scale.y), scale.y < 0 ? -upright.y.x : upright.y.x))
    (translation, depth) = (Point(matrix.origin.x, matrix.origin.y), matrix.origin.z)
    // The angles have been rounded, which leaves dust here.
    let zAxis: [Double] = [upright.z.x, upright.z.y, upright.z.z - 1].map { abs($0) < 1e-5 ? 0 : $0 }
    setRest([0, 0, 0] + zAxis + [matrix.x.w, matrix.y.w, matrix.z.w, matrix.origin.w - 1])
  }

  /// That of `rotation`; 0 for the z axis.
  package var axis: SIMD3<Double> {
    get { rest.isEmpty ? .zero : SIMD3(rest[0], rest[1], rest[2]) }
    set { setRest([newValue.x, newValue.y, newValue.z] + paddedRest.dropFirst(3)) }
  }

  /// Whether it keeps a layer in its plane, whatever its `rotation` is.
  var isFlat: Bool { rest.isEmpty && depth == 0 && rotationX == 0 && rotationY == 0 && perspective == 0 }

  var isTranslation: Bool { isFlat && scale == Point(1, 1) && rotation == 0 && skew == .zero }

  private var paddedRest: [Double] { rest.isEmpty ? Array(repeating: 0, count: Self.restCount) : rest }

  private mutating func setRest(_ numbers: some Collection<Double>) {
    let isPlain: Bool = numbers.enumerated().allSatisfy { $1 == 0 || $0 == 2 && $1 > 0 }
    rest = isPlain ? [] : Array(numbers)
  }

  package var matrix: Matrix3D {
    guard self != LayerTransform() else { return .identity }
    var stretch: Matrix3D =
      skew == .zero ? Matrix3D(scale: scale) : Matrix3D(scale: scale).followed(by: Matrix3D(skew: skew))
    if !rest.isEmpty { stretch.z += Matrix3D.Vector(rest[3], rest[4], rest[5], 0) }
    let turn: Matrix3D = axis == .zero ? Matrix3D(degreesAboutZ: rotation) : Matrix3D(degrees: rotation, about: axis)
    var placed: Matrix3D =
      stretch.followed(by: Matrix3D(degreesAboutX: rotationX)).followed(by: Matrix3D(degreesAboutY: rotationY))
      .followed(by: turn).followed(by: Matrix3D(translation: translation, depth: depth))
    if !rest.isEmpty {
      (placed.x.w, placed.y.w, placed.z.w, placed.origin.w) = (rest[6], rest[7], rest[8], 1 + rest[9])
    }
    return perspective > 0 ? placed.followed(by: Matrix3D(eyeDistance: perspective)) : placed
  }
}

extension LayerTransform: NumberTuple {
  package static var count: Int { 11 + restCount }

  /// The perspective is blended as its inverse, so that it can grow from none. A layer that is not turned has no axis, and takes
  /// that of the other end.
  package var numbers: [Double] {
    var last: [Double] = paddedRest
    if axis == .zero, rotation != 0 { last[2] = 1 }
    return [
      translation.x, translation.y, depth, scale.x, scale.y, rotation, rotationX, rotationY, skew.x, skew.y,
      perspective > 0 ? 1 / perspective : 0,
    ] + last
  }

  package init(numbers: [Double]) {
    translation = Point(numbers[0], numbers[1])
    depth = numbers[2]
    scale = Point(numbers[3], numbers[4])
    rotation = numbers[5]
    rotationX = numbers[6]
    rotationY = numbers[7]
    skew = Point(numbers[8], numbers[9])
    perspective = numbers[10] > 0 ? 1 / numbers[10] : 0
    setRest(numbers[11...])
  }
}
