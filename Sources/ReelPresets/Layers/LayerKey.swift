import ReelScene
import ReelSchema

/// A key that sets one of a layer's properties. If its type can be animated, so can the key.
struct LayerKey: Sendable {
  private(set) var field: Key<Layer>
  private(set) var animatable: AnimatableKey?

  init(_ field: Key<Layer>) {
    self.field = field
  }

  init<Value>(
    _ name: String, _ keyPath: WritableKeyPath<Layer, Value> & Sendable, _ kind: Kind<Value>,
    default defaultValue: String? = nil, _ help: String
  ) {
    field = Key(name, keyPath, kind, default: defaultValue, help)
  }

  init<Value: Animatable>(
    _ name: String, _ keyPath: WritableKeyPath<Layer, Value> & Sendable, _ kind: Kind<Value>,
    default defaultValue: String? = nil, _ help: String
  ) {
    field = Key(name, keyPath, kind, default: defaultValue, help)
    animatable = AnimatableKey(name, keyPath: keyPath, kind)
  }

  /// As `Field.readingDefault`.
  var readingDefault: LayerKey {
    var key: LayerKey = self
    key.field = field.readingDefault
    return key
  }
}
