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

  package init() {}

  package var matrix: Matrix3D {
    guard self != LayerTransform() else { return .identity }
    let stretch: Matrix3D =
      skew == .zero ? Matrix3D(scale: scale) : Matrix3D(scale: scale).followed(by: Matrix3D(skew: skew))
    let placed: Matrix3D =
      stretch.followed(by: Matrix3D(degreesAboutX: rotationX)).followed(by: Matrix3D(degreesAboutY: rotationY))
      .followed(by: Matrix3D(degreesAboutZ: rotation)).followed(by: Matrix3D(translation: translation, depth: depth))
    return perspective > 0 ? placed.followed(by: Matrix3D(eyeDistance: perspective)) : placed
  }
}

extension LayerTransform: NumberTuple {
  package static var count: Int { 11 }

  /// The perspective is blended as its inverse, so that it can grow from none.
  package var numbers: [Double] {
    [
      translation.x, translation.y, depth, scale.x, scale.y, rotation, rotationX, rotationY, skew.x, skew.y,
      perspective > 0 ? 1 / perspective : 0,
    ]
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
  }
}
