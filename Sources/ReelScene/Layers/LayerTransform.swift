import ReelGraphics

/// A transform by its parts: scale first, then the rotations about x, y and z, then the translation.
package struct LayerTransform: Hashable, Sendable {
  package var translation: Point = .zero
  package var depth: Double = 0
  package var scale: Point = Point(1, 1)

  /// In degrees.
  package var rotation: Double = 0
  package var rotationX: Double = 0
  package var rotationY: Double = 0

  package init() {}

  package var matrix: Matrix3D {
    guard self != LayerTransform() else { return .identity }
    return Matrix3D(scale: scale)
      .followed(by: Matrix3D(degreesAboutX: rotationX)).followed(by: Matrix3D(degreesAboutY: rotationY))
      .followed(by: Matrix3D(degreesAboutZ: rotation)).followed(by: Matrix3D(translation: translation, depth: depth))
  }
}

extension LayerTransform: NumberTuple {
  package static var count: Int { 8 }

  package var numbers: [Double] {
    [translation.x, translation.y, depth, scale.x, scale.y, rotation, rotationX, rotationY]
  }

  package init(numbers: [Double]) {
    translation = Point(numbers[0], numbers[1])
    depth = numbers[2]
    scale = Point(numbers[3], numbers[4])
    rotation = numbers[5]
    rotationX = numbers[6]
    rotationY = numbers[7]
  }
}
