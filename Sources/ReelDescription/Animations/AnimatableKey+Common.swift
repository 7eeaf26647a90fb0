import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension AnimatableKey {
  /// `written` are the steps to the description's property; none for a key that Swift code names as a `Property`.
  convenience init<Written, Value: Animatable>(
    _ names: String..., written: [AnyKeyPath & Sendable], _ type: ValueType<Written, Value>,
    into slot: WritableKeyPath<Layer, Value>, ofCell cell: Int? = nil
  ) {
    self.init(
      names: names, written: written, type, differences: Self.differences(of: type.form, Written.self, Value.self),
      property: LayerProperty(slot, ofCell: cell))
  }

  /// Nil where a difference is written as a value is.
  private static func differences(of form: Form, _ written: Any.Type, _ value: Any.Type) -> AnimatedValueType? {
    switch form {
    case .number(let range):
      ValueType.number(-range.upperBound...range.upperBound, units: [.percent] + Unit.points).animated
    case _ where written == Reel.UnitRect.self || written == Reel.Extent.self: nil
    case _ where value == Size.self: ValueType.size(.coordinates).animated
    case _ where value == Rect.self: ValueType.rectChange.inParent.animated
    case _ where value == LayerTransform.self: ValueType.transformChange.animated
    default: nil
    }
  }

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
    + parts(of: "sublayerTransform", \Reel.Layer.sublayerTransform, into: \.sublayerTransform)

  /// The two halves of a point in unit space.
  static func coordinates<Owner>(
    of name: String, _ written: WritableKeyPath<Owner, Reel.Vector> & Sendable,
    into slot: WritableKeyPath<Layer, Point>
  ) -> [AnimatableKey] {
    [
      AnimatableKey("\(name).x", written: [written, \Reel.Vector.x], .factor, into: slot.appending(path: \.x)),
      AnimatableKey("\(name).y", written: [written, \Reel.Vector.y], .factor, into: slot.appending(path: \.y)),
    ]
  }

  /// Those of a gradient that a key holds.
  static func gradient(
    _ name: String, _ written: KeyPath<Reel.Shape, Reel.Gradient?> & Sendable,
    into slot: WritableKeyPath<Layer, Gradient>
  ) -> [AnimatableKey] {
    func part(_ keyPath: PartialKeyPath<Reel.Gradient?> & Sendable) -> [AnyKeyPath & Sendable] { [written, keyPath] }
    return [
      AnimatableKey(
        "\(name).colors", written: part(\.?.colors), ValueType.color.list(count: 1...Int.max),
        into: slot.appending(path: \.colors)),
      AnimatableKey(
        "\(name).locations", written: part(\.?.locations), ValueType.factor.list(),
        into: slot.appending(path: \.statedLocations)),
      AnimatableKey(
        "\(name).startPoint", written: part(\.?.startPoint), .unitPoint, into: slot.appending(path: \.startPoint)),
      AnimatableKey(
        "\(name).endPoint", written: part(\.?.endPoint), .unitPoint, into: slot.appending(path: \.endPoint)),
    ]
  }

  static func parts<Owner>(
    of name: String, _ written: WritableKeyPath<Owner, Reel.Transform> & Sendable,
    into slot: WritableKeyPath<Layer, LayerTransform>
  ) -> [AnimatableKey] {
    func part(_ keyPath: PartialKeyPath<Reel.Transform> & Sendable) -> [AnyKeyPath & Sendable] { [written, keyPath] }
    let (rotate, translate): (String, String) = ("\(name).rotation", "\(name).translation")
    return [
      AnimatableKey(
        "\(name).rotate", rotate, "\(rotate).z", written: part(\.rotate), .angle, into: slot.appending(path: \.rotation)
      ),
      AnimatableKey(
        "\(name).rotateX", "\(rotate).x", written: part(\.rotateX), .angle, into: slot.appending(path: \.rotationX)),
      AnimatableKey(
        "\(name).rotateY", "\(rotate).y", written: part(\.rotateY), .angle, into: slot.appending(path: \.rotationY)),
      AnimatableKey(
        "\(name).scale", "\(name).scale.xy", written: part(\.scale), .scale, into: slot.appending(path: \.scale)),
      AnimatableKey("\(name).scale.x", written: part(\.scale.x), .factor, into: slot.appending(path: \.scale.x)),
      AnimatableKey("\(name).scale.y", written: part(\.scale.y), .factor, into: slot.appending(path: \.scale.y)),
      AnimatableKey("\(name).skew", written: part(\.skew), .angles, into: slot.appending(path: \.skew)),
      AnimatableKey("\(name).skew.x", written: part(\.skew.x), .angle, into: slot.appending(path: \.skew.x)),
      AnimatableKey("\(name).skew.y", written: part(\.skew.y), .angle, into: slot.appending(path: \.skew.y)),
      AnimatableKey(
        "\(name).perspective", written: part(\.perspective), .length, into: slot.appending(path: \.perspective)),
      AnimatableKey(
        "\(name).translate", translate, written: part(\.translate), .offset, into: slot.appending(path: \.translation)),
      AnimatableKey(
        "\(name).translate.x", "\(translate).x", written: part(\.translate.x), .coordinate,
        into: slot.appending(path: \.translation.x)
      ),
      AnimatableKey(
        "\(name).translate.y", "\(translate).y", written: part(\.translate.y), .coordinate,
        into: slot.appending(path: \.translation.y)
      ),
      AnimatableKey(
        "\(name).translate.z", "\(translate).z", written: part(\.translateZ), .coordinate,
        into: slot.appending(path: \.depth)),
    ]
  }
}
