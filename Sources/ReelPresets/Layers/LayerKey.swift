import ReelScene
import ReelSchema

/// A key that sets one of the lowered layer's properties. If its type can be animated, so can the key.
struct LayerKey<Owner>: Sendable {
  typealias Property<Value> = WritableKeyPath<Owner, Value> & Sendable
  typealias Slot<Value> = WritableKeyPath<Layer, Value> & Sendable

  let field: Field<Owner, Layer>
  private(set) var animatable: AnimatableKey?

  init(_ field: Field<Owner, Layer>) {
    self.field = field
  }

  init<Written, Lowered>(
    _ name: String, _ property: Property<Written>, _ type: ValueType<Written, Lowered>, into slot: Slot<Lowered>,
    default defaultValue: String? = nil, _ help: String
  ) {
    field = Field(name, property, type, into: slot, default: defaultValue, help)
  }

  init<Written, Lowered: Animatable>(
    _ name: String, _ property: Property<Written>, _ type: ValueType<Written, Lowered>, into slot: Slot<Lowered>,
    default defaultValue: String? = nil, _ help: String
  ) {
    field = Field(name, property, type, into: slot, default: defaultValue, help)
    animatable = AnimatableKey(name, written: [property], type, into: slot)
  }

  init<Written, Lowered: Animatable>(
    _ name: String, _ property: Property<Written?>, _ type: ValueType<Written, Lowered>, into slot: Slot<Lowered>,
    default defaultValue: String? = nil, _ help: String
  ) {
    field = Field(name, property, type, into: slot, default: defaultValue, help)
    animatable = AnimatableKey(name, written: [property], type, into: slot)
  }
}
