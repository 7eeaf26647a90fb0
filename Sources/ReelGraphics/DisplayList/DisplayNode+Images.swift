extension DisplayNode {
  /// Visits each image that it draws, with the pixels that the whole of that covers.
  package func forEachImage(under transform: Transform = .identity, _ visit: (Image, Size) -> Void) {
    switch content {
    case .fill(_, .image(let image, let rect)):
      func length(from start: Point, to end: Point) -> Double {
        (transform.apply(to: end) - transform.apply(to: start)).length
      }
      let corners: [Point] = rect.corners
      visit(
        image,
        Size(
          max(length(from: corners[0], to: corners[1]), length(from: corners[3], to: corners[2])),
          max(length(from: corners[0], to: corners[3]), length(from: corners[1], to: corners[2]))))
    case .transformed(let part, let inner):
      part.forEachImage(under: inner.followed(by: transform), visit)
    case .masked(let part, let mask, _):
      for node in [part, mask] { node.forEachImage(under: transform, visit) }
    default:
      // What casts a shadow, or lies behind glass, is no part, and is drawn for itself too.
      for part in parts { part.forEachImage(under: transform, visit) }
    }
  }
}
