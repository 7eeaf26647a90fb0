import ReelGraphics

/// What a layer draws between its background and its sublayers.
package protocol LayerContent: Sendable {
  /// The layer's `type`, as a preset names it.
  var typeName: String { get }

  /// `box` is the layer's rounded bounds, and `time` its own time.
  func displayNode(in box: RoundedRect, at time: Time) -> DisplayNode

  /// When the content moves by itself.
  var activity: Activity { get }
}

extension LayerContent {
  package var activity: Activity { .still }
}

/// Content of parts that come and go, so that a part's place in the display list does not tell which it is.
package protocol TransientParts: LayerContent {
  /// Each has an order that is its own for life. They are drawn by that, compared as words are.
  func parts(at time: Time) -> [(order: [Double], node: DisplayNode)]
}
