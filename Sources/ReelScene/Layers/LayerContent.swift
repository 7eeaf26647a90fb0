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
