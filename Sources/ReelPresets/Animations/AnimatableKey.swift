import ReelGraphics
import ReelScene
import ReelSchema

/// A key path of an animation: the property, and how its values are written.
struct AnimatableKey: Sendable {
  let property: LayerProperty
  let values: Kind<AnimatedValue>

  /// How `by` and an additive animation's values are written, which may leave the property's range.
  let differences: Kind<AnimatedValue>

  /// Every spelling.
  let names: [String]

  init<Value: Animatable>(_ names: String..., keyPath: WritableKeyPath<Layer, Value> & Sendable, _ kind: Kind<Value>) {
    self.names = names
    property = LayerProperty(names[0], keyPath)
    values = kind.map(\.animatedValue)
    differences =
      switch kind.form {
      case .number(let range):
        Kind.number(-range.upperBound...range.upperBound, units: [.percent] + Unit.points).map(\.animatedValue)
      case _ where Value.self == Size.self: Kind.offset.map(\.animatedValue)
      case _ where Value.self == Rect.self: Kind.rectChange.inParent.map(AnimatedValue.numbers)
      case _ where Value.self == LayerTransform.self: Kind.transformChange.map(\.animatedValue)
      default: values
      }
  }

  /// The key paths that are parts of a key, or that Core Animation spells in its own way.
  static let common: [AnimatableKey] =
    [
      AnimatableKey("position", keyPath: \.position, Kind.point.inParent),
      AnimatableKey("position.x", keyPath: \.position.x, Kind.measure(along: \.width).inParent),
      AnimatableKey("position.y", keyPath: \.position.y, Kind.measure(along: \.height).inParent),
      AnimatableKey("frame", keyPath: \.frame, Kind.rect.inParent),
      AnimatableKey("anchorPoint", keyPath: \.anchorPoint, .unitPoint),
      AnimatableKey("bounds.size", keyPath: \.size, .size(.lengths)),
      AnimatableKey("bounds.size.width", keyPath: \.size.width, .length),
      AnimatableKey("bounds.size.height", keyPath: \.size.height, .length),
    ] + parts(of: "transform", \.transform)

  static func parts(
    of name: String, _ transform: WritableKeyPath<Layer, LayerTransform> & Sendable
  ) -> [AnimatableKey] {
    [
      AnimatableKey(
        "\(name).rotate", "\(name).rotation", "\(name).rotation.z", keyPath: \.[transform].rotation, .angle),
      AnimatableKey("\(name).rotateX", "\(name).rotation.x", keyPath: \.[transform].rotationX, .angle),
      AnimatableKey("\(name).rotateY", "\(name).rotation.y", keyPath: \.[transform].rotationY, .angle),
      AnimatableKey("\(name).scale", keyPath: \.[transform].scale, .scale),
      AnimatableKey("\(name).scale.x", keyPath: \.[transform].scale.x, .factor),
      AnimatableKey("\(name).scale.y", keyPath: \.[transform].scale.y, .factor),
      AnimatableKey("\(name).translate", "\(name).translation", keyPath: \.[transform].translation, .offset),
      AnimatableKey("\(name).translate.x", "\(name).translation.x", keyPath: \.[transform].translation.x, .coordinate),
      AnimatableKey("\(name).translate.y", "\(name).translation.y", keyPath: \.[transform].translation.y, .coordinate),
      AnimatableKey("\(name).translate.z", "\(name).translation.z", keyPath: \.[transform].depth, .coordinate),
    ]
  }
}

extension Layer {
  /// Lets a key path literal go through another key path, which keeps it `Sendable`.
  fileprivate subscript(path: WritableKeyPath<Layer, LayerTransform> & Sendable) -> LayerTransform {
    get { self[keyPath: path] }
    set { self[keyPath: path] = newValue }
  }
}
