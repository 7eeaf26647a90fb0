import ReelScene
import ReelSchema

/// A value of any type that can be compared.
package struct AnyEquatable: Equatable, Sendable {
  package let value: any Equatable & Sendable

  package init(_ value: any Equatable & Sendable) {
    self.value = value
  }

  package static func == (a: AnyEquatable, b: AnyEquatable) -> Bool {
    func equals<Value: Equatable>(_ value: Value) -> Bool { b.value as? Value == value }
    return equals(a.value)
  }
}

/// How the values of one key path are written and lowered.
package typealias AnimatedValueType = ValueType<AnyEquatable, AnimatedValue>

/// A key path of an animation: the property, and how its values are written.
package final class AnimatableKey: Equatable, Sendable {
  /// Every spelling.
  package let names: [String]

  /// The steps to the description's property, by which Swift code names it.
  private let written: [AnyKeyPath & Sendable]
  package let property: LayerProperty
  package let values: AnimatedValueType

  /// For `by` and an additive animation's values, which may leave the property's range.
  package let differences: AnimatedValueType

  /// Whether it is only on or off.
  package let isSwitch: Bool

  package init<Written, Value: Animatable>(
    names: [String], written: [AnyKeyPath & Sendable], _ type: ValueType<Written, Value>,
    differences: AnimatedValueType?, property: LayerProperty
  ) {
    self.names = names
    self.written = written
    self.property = property
    values = type.animated
    self.differences = differences ?? values
    isSwitch = Value.self == Bool.self
  }

  package static func == (a: AnimatableKey, b: AnimatableKey) -> Bool { a.names == b.names }

  package var swiftProperty: AnyKeyPath? { written.dropFirst().reduce(written.first) { $0?.appending(path: $1) } }
}

/// The key path of the animation at hand, which decides how its values are written.
package struct AnimatedKey {
  package let key: AnimatableKey
  private let isAdditive: Bool

  package init(key: AnimatableKey, isAdditive: Bool) {
    self.key = key
    self.isAdditive = isAdditive
  }

  package var value: AnimatedValueType { isAdditive ? key.differences : key.values }
  package var difference: AnimatedValueType { key.differences }
}

extension ValueType where Lowered: Animatable {
  /// The same type, for values that an animation holds.
  package var animated: AnimatedValueType {
    AnimatedValueType(form) {
      AnyEquatable(try decode($0, $1))
    } lower: { box, context in
      guard let written = box.value as? Written else {
        throw context.problem("expected a value of the type \(Written.self)")
      }
      return try lower(written, context).animatedValue
    }
  }
}
