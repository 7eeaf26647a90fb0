import ReelGraphics

/// How contents of a fixed size are fitted into a layer's bounds.
package enum ContentsGravity: String, CaseIterable, Sendable {
  case resize
  case resizeAspect
  case resizeAspectFill
  case center
  case top
  case bottom
  case left
  case right
  case topLeft
  case topRight
  case bottomLeft
  case bottomRight

  /// Where contents of that size go. They may reach outside `bounds`.
  package func frame(for natural: Size, in bounds: Rect) -> Rect {
    guard self != .resize else { return bounds }
    let across: Double = bounds.width / natural.width
    let down: Double = bounds.height / natural.height
    let scale: Double =
      switch self {
      case .resizeAspect: min(across, down)
      case .resizeAspectFill: max(across, down)
      default: 1
      }
    let size = Size(natural.width * scale, natural.height * scale)
    return Rect(origin: bounds.origin + bounds.size.point(at: anchor) - size.point(at: anchor), size: size)
  }

  /// The point, in unit space, that the contents and the bounds have in common.
  private var anchor: Point {
    switch self {
    case .topLeft: Point(0, 0)
    case .top: Point(0.5, 0)
    case .topRight: Point(1, 0)
    case .left: Point(0, 0.5)
    case .center, .resize, .resizeAspect, .resizeAspectFill: Point(0.5, 0.5)
    case .right: Point(1, 0.5)
    case .bottomLeft: Point(0, 1)
    case .bottom: Point(0.5, 1)
    case .bottomRight: Point(1, 1)
    }
  }
}
