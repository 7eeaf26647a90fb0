/// What a shape is filled with.
package enum Paint: Hashable, Sendable {
  case color(Color)

  /// A gradient whose unit square covers the rectangle.
  case gradient(Gradient, in: Rect)

  /// An image stretched over the rectangle. Its edge pixels go on beyond it.
  case image(Image, in: Rect)
}
