import ReelGraphics

/// One animatable property of a layer.
package struct LayerProperty: Sendable {
  package let name: String
  package let read: @Sendable (Layer) -> AnimatedValue
  let write: @Sendable (inout Layer, AnimatedValue) -> Void

  package init<Value: Animatable>(_ name: String, _ keyPath: WritableKeyPath<Layer, Value> & Sendable) {
    self.name = name
    read = { $0[keyPath: keyPath].animatedValue }
    write = { $0[keyPath: keyPath] = Value($1) }
  }

  package static let rotation: LayerProperty = LayerProperty("transform.rotate", \.transform.rotation)
  static let translationX: LayerProperty = LayerProperty("transform.translate.x", \.transform.translation.x)
}
