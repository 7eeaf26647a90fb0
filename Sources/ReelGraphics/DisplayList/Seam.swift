/// A line at which two parts meet. Inside a pixel, their two soft edges would let the background through.
package enum Seam: Hashable, Sendable {
  /// Goes to the nearest boundary between columns of pixels.
  case upright(x: Double)

  /// Goes up to a boundary between rows, and so over the soft edge of what lies above it.
  case top(y: Double)

  /// A line that misses a boundary by less does so only through rounding.
  private static let tolerance: Double = 1e-6

  /// The shift, of less than a pixel, that puts it between pixels. It is judged at the middle of `bounds`.
  package func shift(under transform: Transform, in bounds: Rect) -> Point {
    let shift: Point
    switch self {
    case .upright(let x):
      let position: Double = transform.apply(to: Point(x, bounds.center.y)).x
      shift = Point(position.rounded() - position, 0)
    case .top(let y):
      let position: Double = transform.apply(to: Point(bounds.center.x, y)).y
      shift = Point(0, (position + Self.tolerance).rounded(.down) - position)
    }
    return shift.length.isFinite ? shift : .zero
  }
}
