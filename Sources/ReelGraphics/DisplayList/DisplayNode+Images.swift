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
    case .fill:
      break
    case .group(let parts), .averaged(let parts):
      for part in parts { part.forEachImage(under: transform, visit) }
    case .transformed(let part, let inner):
      part.forEachImage(under: inner.followed(by: transform), visit)
    case .masked(let part, let mask, _):
      for node in [part, mask] { node.forEachImage(under: transform, visit) }
    case .faded(let part, _), .tinted(let part, _), .aligned(let part, _), .composited(let part, _, _),
      .filtered(let part, _), .blurred(let part, _), .supersampled(let part, _):
      part.forEachImage(under: transform, visit)
    case .shadow, .backdrop:
      // What casts a shadow, or lies behind glass, is drawn for itself too.
      break
    }
  }
}
