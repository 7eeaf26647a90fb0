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
    let ratios: (Double, Double) = (bounds.width / natural.width, bounds.height / natural.height)
    let scale: Double
    switch self {
    case .resize: return bounds
    case .resizeAspect: scale = min(ratios.0, ratios.1)
    case .resizeAspectFill: scale = max(ratios.0, ratios.1)
    default: scale = 1
    }
    let size = Size(natural.width * scale, natural.height * scale)
    let across: Double =
      [.left, .topLeft, .bottomLeft].contains(self) ? 0 : [.right, .topRight, .bottomRight].contains(self) ? 1 : 0.5
    let down: Double =
      [.top, .topLeft, .topRight].contains(self) ? 0 : [.bottom, .bottomLeft, .bottomRight].contains(self) ? 1 : 0.5
    return Rect(
      origin: bounds.origin + bounds.size.point(at: Point(across, down)) - size.point(at: Point(across, down)),
      size: size)
  }
}
