import ReelGraphics
import ReelScene
import ReelSchema

/// How the values of one key path are written and lowered.
typealias AnimatedValueType = ValueType<Reel.Animation.Value, AnimatedValue>

/// A key path of an animation: the property, and how its values are written.
final class AnimatableKey: Sendable {
  /// Every spelling.
  let names: [String]
  /// The steps to the description's property, by which Swift code names it.
  private let written: [AnyKeyPath & Sendable]
  let property: LayerProperty
  let values: AnimatedValueType

  /// For `by` and an additive animation's values, which may leave the property's range.
  let differences: AnimatedValueType

  /// Whether it is only on or off.
  let isSwitch: Bool

  init<Written, Value: Animatable>(
    _ names: String..., written: [AnyKeyPath & Sendable], _ type: ValueType<Written, Value>,
    into slot: WritableKeyPath<Layer, Value> & Sendable
  ) {
    self.names = names
    self.written = written
    property = LayerProperty(names[0], slot)
    values = type.animated
    isSwitch = Value.self == Bool.self
    differences =
      switch type.form {
      case .number(let range):
        ValueType.number(-range.upperBound...range.upperBound, units: [.percent] + Unit.points).animated
      case _ where Written.self == Reel.UnitRect.self || Written.self == Reel.Extent.self: values
      case _ where Value.self == Size.self: ValueType.size(.coordinates).animated
      case _ where Value.self == Rect.self: ValueType.rectChange.inParent.animated
      case _ where Value.self == LayerTransform.self: ValueType.transformChange.animated
      default: values
      }
  }

  var swiftProperty: AnyKeyPath? { written.dropFirst().reduce(written.first) { $0?.appending(path: $1) } }

  /// The key paths that are parts of a key, or that Core Animation spells in its own way.
  static let common: [AnimatableKey] =
    [
      AnimatableKey("position", written: [\Reel.Layer.position], ValueType.point.inParent, into: \.position),
      AnimatableKey("position.x", written: [], ValueType.x.inParent, into: \.position.x),
      AnimatableKey("position.y", written: [], ValueType.y.inParent, into: \.position.y),
      AnimatableKey("frame", written: [\Reel.Layer.frame], ValueType.rect.inParent, into: \.frame),
      AnimatableKey("anchorPoint", written: [\Reel.Layer.anchorPoint], .unitPoint, into: \.anchorPoint),
      AnimatableKey("bounds", written: [\Reel.Layer.bounds], ValueType.rect.inParent, into: \.scrolledBounds),
      AnimatableKey("bounds.origin", written: [], .offset, into: \.scrollOffset),
      AnimatableKey("bounds.origin.x", written: [], .coordinate, into: \.scrollOffset.x),
      AnimatableKey("bounds.origin.y", written: [], .coordinate, into: \.scrollOffset.y),
      AnimatableKey("bounds.size", written: [], .size(.lengths), into: \.size),
      AnimatableKey("bounds.size.width", "bounds.width", written: [], .length, into: \.size.width),
      AnimatableKey("bounds.size.height", "bounds.height", written: [], .length, into: \.size.height),
      AnimatableKey(
        "shadowOffset.width", "shadowOffset.x", written: [\Reel.Layer.shadowOffset.x], .coordinate,
        into: \.shadowOffset.x),
      AnimatableKey(
        "shadowOffset.height", "shadowOffset.y", written: [\Reel.Layer.shadowOffset.y], .coordinate,
        into: \.shadowOffset.y),
    ] + coordinates(of: "anchorPoint", \Reel.Layer.anchorPoint, into: \.anchorPoint)
    + parts(of: "transform", \Reel.Layer.transform, into: \.transform)

  /// The two halves of a point in unit space.
  static func coordinates<Owner>(
    of name: String, _ written: WritableKeyPath<Owner, Reel.Vector> & Sendable,
    into slot: WritableKeyPath<Layer, Point> & Sendable
  ) -> [AnimatableKey] {
    [
      AnimatableKey("\(name).x", written: [written, \Reel.Vector.x], .factor, into: \.[slot].x),
      AnimatableKey("\(name).y", written: [written, \Reel.Vector.y], .factor, into: \.[slot].y),
    ]
  }

  /// Those of a gradient that a key holds.
  static func gradient(_ name: String, into slot: WritableKeyPath<Layer, Gradient> & Sendable) -> [AnimatableKey] {
    [
      AnimatableKey("\(name).colors", written: [], ValueType.color.list(count: 1...Int.max), into: \.[slot].colors),
      AnimatableKey("\(name).locations", written: [], ValueType.factor.list(), into: \.[slot].statedLocations),
      AnimatableKey("\(name).startPoint", written: [], .unitPoint, into: \.[slot].startPoint),
      AnimatableKey("\(name).endPoint", written: [], .unitPoint, into: \.[slot].endPoint),
    ]
  }

  static func parts<Owner>(
    of name: String, _ written: WritableKeyPath<Owner, Reel.Transform> & Sendable,
    into slot: WritableKeyPath<Layer, LayerTransform> & Sendable
  ) -> [AnimatableKey] {
    func part(_ keyPath: PartialKeyPath<Reel.Transform> & Sendable) -> [AnyKeyPath & Sendable] { [written, keyPath] }
    let (rotate, translate): (String, String) = ("\(name).rotation", "\(name).translation")
    return [
      AnimatableKey("\(name).rotate", rotate, "\(rotate).z", written: part(\.rotate), .angle, into: \.[slot].rotation),
      AnimatableKey("\(name).rotateX", "\(rotate).x", written: part(\.rotateX), .angle, into: \.[slot].rotationX),
      AnimatableKey("\(name).rotateY", "\(rotate).y", written: part(\.rotateY), .angle, into: \.[slot].rotationY),
      AnimatableKey("\(name).scale", "\(name).scale.xy", written: part(\.scale), .scale, into: \.[slot].scale),
      AnimatableKey("\(name).scale.x", written: part(\.scale.x), .factor, into: \.[slot].scale.x),
      AnimatableKey("\(name).scale.y", written: part(\.scale.y), .factor, into: \.[slot].scale.y),
      AnimatableKey("\(name).skew", written: part(\.skew), .angles, into: \.[slot].skew),
      AnimatableKey("\(name).skew.x", written: part(\.skew.x), .angle, into: \.[slot].skew.x),
      AnimatableKey("\(name).skew.y", written: part(\.skew.y), .angle, into: \.[slot].skew.y),
      AnimatableKey("\(name).perspective", written: part(\.perspective), .length, into: \.[slot].perspective),
      AnimatableKey("\(name).translate", translate, written: part(\.translate), .offset, into: \.[slot].translation),
      AnimatableKey(
        "\(name).translate.x", "\(translate).x", written: part(\.translate.x), .coordinate, into: \.[slot].translation.x
      ),
      AnimatableKey(
        "\(name).translate.y", "\(translate).y", written: part(\.translate.y), .coordinate, into: \.[slot].translation.y
      ),
      AnimatableKey(
        "\(name).translate.z", "\(translate).z", written: part(\.translateZ), .coordinate, into: \.[slot].depth),
    ]
  }
}

extension ValueType where Lowered: Animatable {
  /// The same type, for values that an animation holds.
  fileprivate var animated: AnimatedValueType {
    AnimatedValueType(form) {
      Reel.Animation.Value(typed: try decode($0, $1))
    } lower: { value, context in
      switch value.storage {
      case .literal(let text):
        return try lower(literal: text, context).animatedValue
      case .typed(let readings):
        guard let written = readings.lazy.compactMap({ $0 as? Written }).first else {
          throw context.problem("expected a value of the type \(Written.self)")
        }
        return try lower(written, context).animatedValue
      }
    }
  }
}

extension Layer {
  /// Lets a key path literal go through another key path, which keeps it `Sendable`.
  fileprivate subscript<Value>(path: WritableKeyPath<Layer, Value> & Sendable) -> Value {
    get { self[keyPath: path] }
    set { self[keyPath: path] = newValue }
  }
}
