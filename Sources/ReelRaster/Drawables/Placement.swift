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
}
