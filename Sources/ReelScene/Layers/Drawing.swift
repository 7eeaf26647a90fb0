import ReelGraphics

/// Content that has been drawn already.
package struct Drawing: LayerContent {
  package let typeName: String
  private let node: DisplayNode

  /// `typeName` is the type of layer that it stands for.
  package init(_ node: DisplayNode, as typeName: String) {
    self.node = node
    self.typeName = typeName
  }

  package func displayNode(in box: RoundedRect, at time: Time) -> DisplayNode { node }
}
