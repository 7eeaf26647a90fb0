import ReelGraphics

/// Where a display node goes, and how it is coloured on the way.
struct Placement: Hashable {
  /// From the node's coordinates to pixels.
  var transform: Transform

  /// The whole picture, however little of it is painted at a time.
  var viewport: PixelRect
  var tint: Color = .white
  /// Whether the picture is only drawn to be blurred into a shadow.
  var isCaster: Bool = false

  /// One number, because every node that moves is hashed with its placement in every frame.
  func hash(into hasher: inout Hasher) {
    let spot: Point = transform.apply(to: Point(0.7391, 1.2027))
    hasher.combine(spot.x + .pi * spot.y + tint.red + 3 * tint.green + 7 * tint.blue + Double(viewport.area))
  }
}
