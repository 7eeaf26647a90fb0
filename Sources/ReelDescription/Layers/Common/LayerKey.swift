import ReelKeys
import ReelLayout
import ReelScene
import ReelSchema

/// A key that sets one of the lowered layer's properties. If its type can be animated, so can the key.
struct LayerKey<Owner: Sendable>: Sendable {
  typealias Property<Value> = WritableKeyPath<Owner, Value> & Sendable
  typealias Slot<Value> = WritableKeyPath<Layer, Value> & Sendable

  private(set) var field: Field<Owner, Layer>
  private(set) var animatable: AnimatableKey?

  init(_ field: Field<Owner, Layer>) {
    self.field = field
  }

  func skipped(whileAsIn blank: Owner) -> Self {
    var key: Self = self
    key.field = field.skipped(whileAsIn: blank)
    return key
  }

  init<Written, Lowered>(
    _ name: String, _ property: Property<Written>, _ type: ValueType<Written, Lowered>, into slot: Slot<Lowered>,
    help: String? = nil
  ) {
    field = Field(name, property, type, into: slot, help: help)
  }

  init<Written, Lowered: Animatable>(
    _ name: String, _ property: Property<Written>, _ type: ValueType<Written, Lowered>, into slot: Slot<Lowered>,
    help: String? = nil
  ) {
    field = Field(name, property, type, into: slot, help: help)
    animatable = AnimatableKey(name, written: [property], type, into: slot)
  }

  init<Written, Lowered: Animatable>(
    _ name: String, _ property: Property<Written?>, _ type: ValueType<Written, Lowered>, into slot: Slot<Lowered>,
    help: String? = nil
  ) {
    field = Field(name, property, type, into: slot, help: help)
    animatable = AnimatableKey(name, written: [property], type, into: slot)
  }
}
