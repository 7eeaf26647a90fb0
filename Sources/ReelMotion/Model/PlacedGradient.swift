import ReelGraphics

/// A gradient whose unit square covers a rectangle, with its geometry in points.
package struct PlacedGradient {
  package let gradient: Gradient
  package let rect: Rect

  package init(gradient: Gradient, rect: Rect) {
    self.gradient = gradient
    self.rect = rect
  }

  /// Of its line, or the centre of its ellipse.
  package var start: Point { rect.origin + rect.size.point(at: gradient.startPoint) }
  package var radii: Point { rect.size.point(at: gradient.endPoint - gradient.startPoint) }
  package var focus: Point { start + Size(radii.x, radii.y).point(at: gradient.focus) }

  /// The ellipse's height over its width.
  package var squash: Double { abs(radii.y / radii.x).isNormal ? abs(radii.y / radii.x) : 1 }

  /// From location 0 to 1, square to the lines of one colour. In a rectangle that is no square, its axis is not.
  package var way: Point {
    let axis: Point = gradient.endPoint - gradient.startPoint
    let slope: Point = Point(axis.x / rect.width, axis.y / rect.height) * (1 / axis.dot(axis))
    return slope.length.isNormal ? slope * (1 / slope.dot(slope)) : .zero
  }
}
