import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

/// An animation's keys, each lowered, before they are checked against one another.
struct AnimationDraft {
  var key: AnimatableKey?
  var isAdditive: Bool = false
  var from: AnimatedValue?
  var to: AnimatedValue?
  var by: AnimatedValue?
  var values: [AnimatedValue]?
  var path: Path?
  var rotationMode: Reel.Animation.RotationMode?
  var keyTimes: [Double] = []
  var timings: [TimingCurve] = []
  var mode: CalculationMode = .linear
  var children: [Animation]?
  var duration: Time?
  var curve: TimingCurve = .eased(.linear)
  var timing: MediaTiming = MediaTiming(duration: 0)

  static let fields: FieldTable<Reel.Animation, Self> = FieldTable(
    "an animation", blank: Reel.Animation(),
    (effectFields + timingFields).map { $0.skipped(whileAsIn: Reel.Animation()) })

  private static let effectFields: [Field<Reel.Animation, Self>] = [
    Field("keyPath", \.keyPath, .keyPath, into: \.key, help: "The property that changes."),
    Field("additive", \.isAdditive, .boolean, into: \.isAdditive),
    Field("from", \.from, .animated(\.value), into: \.from),
    Field("to", \.to, .animated(\.value), into: \.to),
    Field("by", \.by, .animated(\.difference), into: \.by),
    Field("values", \.values, ValueType.animated(\.value).list(count: 1...Int.max), into: \.values),
    Field("path", \.path, ValueType.path.inParent, into: \.path),
    Field(
      "rotationMode", \.rotationMode,
      ValueType<Reel.Animation.RotationMode, Reel.Animation.RotationMode>.choice("rotation mode"), into: \.rotationMode),
    Field("keyTimes", \.keyTimes, ValueType.fraction.list(), into: \.keyTimes),
    Field("timings", \.timings, ValueType.timing.list(), into: \.timings),
    Field("calculationMode", \.calculationMode, .choice("calculation mode"), into: \.mode),
  ]

  private static let timingFields: [Field<Reel.Animation, Self>] = [
    Field("at", \.at, .time, into: \.timing.begin),
    Field("duration", \.duration, .duration, into: \.duration),
    Field("timing", \.timing, .timing, into: \.curve),
    Field("repeatCount", \.repeats, .repeatCount, into: \.timing.repeats),
    Field("repeatDuration", \.repeatDuration, .repeatDuration, into: \.timing.repeats),
    Field("autoreverses", \.autoreverses, .boolean, into: \.timing.autoreverses),
    Field("speed", \.speed, .speed, into: \.timing.speed),
    Field("timeOffset", \.timeOffset, .time, into: \.timing.timeOffset),
    Field("fillMode", \.fillMode, .choice("fill mode"), into: \.timing.fillMode),
    Field("group", \.group, ValueType.animation.list(), into: \.children),
  ]
}

extension ValueType<Reel.Animation, Animation> {
  static let animation: Self = Self(.named("animation")) { node, context in
    try AnimationDraft.fields.decodeLeniently(node, context) { context, animation in
      guard case .key(let key) = animation.keyPath else { return context.animatedKey = nil }
      context.animatedKey = AnimatedKey(key: key, isAdditive: animation.isAdditive)
    }
  } lower: { written, outer in
    let context: Lowering = outer.with { $0.place = $0.place.anchored(at: written.origin.node) }
    let draft: AnimationDraft = try AnimationDraft.fields.lower(
      written, onto: AnimationDraft(), origin: written.origin, context
    ) { context, draft in
      context.animating.key = draft.key.map { AnimatedKey(key: $0, isAdditive: draft.isAdditive) }
      context.animating.groupDuration = draft.duration ?? outer.animating.groupDuration
    }
    if written.repeats != nil {
      try context.place.refuse(["repeatDuration": written.repeatDuration != nil], beside: "repeatCount")
    }
    return try draft.animation(context)
  }
}

extension ValueType<Reel.Animation.Target, AnimatableKey> {
  fileprivate static let keyPath: Self = Self(.named("keyPath")) { node, context in
    .key(try (context.animatableKeys ?? LayerType.plain.animatableKeys).key(namedBy: node))
  } lower: { target, context in
    let keys: AnimatableKeys = context.animating.layer?.keys ?? LayerType.plain.animatableKeys
    let found: AnimatableKey? =
      switch target {
      case .key(let key): key
      case .name(let name): keys.key(named: name)
      case .property(let property): keys.key(for: property)
      }
    guard let found else { throw context.problem("this property cannot be animated on this layer") }
    return found
  }
}

extension ValueType<Reel.Animation.Value, AnimatedValue> {
  /// A value of whatever the animation's key path names.
  ///
  /// Without a key path there is nothing to check against, and that is reported by itself.
  fileprivate static func animated(_ type: KeyPath<AnimatedKey, AnimatedValueType> & Sendable) -> Self {
    Self(.anything) { node, context in
      Reel.Animation.Value(box: try context.animatedKey?[keyPath: type].decode(node, context) ?? AnyEquatable(0))
    } lower: { written, context in
      guard let animated = context.animating.key, let layer = context.animating.layer?.layer else {
        return .numbers([])
      }
      let value: AnimatedValue = try animated[keyPath: type].lower(written.box, context)
      let count: Int = animated.key.property.read(layer).numbers.count
      guard count == 0 || value.numbers.count == count else {
        throw context.problem("this list must be as long as the layer's own \(animated.key.names[0].quoted)")
      }
      return value
    }
  }
}
