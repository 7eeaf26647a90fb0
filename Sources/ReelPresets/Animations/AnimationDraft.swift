import ReelGraphics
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
    "an animation", (effectFields + timingFields).map(\.idleByDefault)
  )
  .skippingUnchanged(from: blank)
  fileprivate static let blank: Reel.Animation = Reel.Animation()

  private static let effectFields: [Field<Reel.Animation, Self>] = [
    Field("keyPath", \.keyPath, .keyPath, into: \.key, "The property that changes."),
    Field(
      "additive", \.isAdditive, .boolean, into: \.isAdditive, default: "false",
      "Adds the values to what the property would otherwise show."),
    Field("from", \.from, .animated(\.value), into: \.from, "The first value. By default, the one shown at `at`."),
    Field("to", \.to, .animated(\.value), into: \.to, "The last value."),
    Field("by", \.by, .animated(\.difference), into: \.by, "The difference between the last value and the first."),
    Field(
      "values", \.values, ValueType.animated(\.value).list(count: 1...Int.max), into: \.values,
      "Keyframes, in place of `from` and `to`."),
    Field(
      "path", \.path, ValueType.path.inParent, into: \.path,
      "For `position`: a path in the parent to move along, in place of `values`."),
    Field(
      "rotationMode", \.rotationMode,
      ValueType<Reel.Animation.RotationMode, Reel.Animation.RotationMode>.choice("rotation mode"), into: \.rotationMode,
      "Turns the layer to face along its `path`, or against it."),
    Field(
      "keyTimes", \.keyTimes, ValueType.fraction.list(), into: \.keyTimes,
      "When each keyframe is reached, from 0 to 1. By default, at even steps."),
    Field(
      "timings", \.timings, ValueType.timing.list(), into: \.timings, "A timing for each stretch between two keyframes."
    ),
    Field(
      "calculationMode", \.calculationMode, .choice("calculation mode"), into: \.mode, default: "linear",
      "How keyframes are joined."),
  ]

  private static let timingFields: [Field<Reel.Animation, Self>] = [
    Field("at", \.at, .time, into: \.timing.begin, default: "0", "When it begins."),
    Field(
      "duration", \.duration, .duration, into: \.duration, default: "0.25",
      "The length of one pass. In a group, by default the group's."),
    Field("timing", \.timing, .timing, into: \.curve, default: "linear", "The pace within a pass."),
    Field(
      "repeatCount", \.repeats, .repeatCount, into: \.timing.repeats, default: "1",
      "How many cycles it runs; may be fractional."),
    Field(
      "repeatDuration", \.repeatDuration, .repeatDuration, into: \.timing.repeats,
      "How long it repeats, in place of `repeatCount`."),
    Field(
      "autoreverses", \.autoreverses, .boolean, into: \.timing.autoreverses, default: "false",
      "Runs each pass forwards and then backwards."),
    Field("speed", \.speed, .speed, into: \.timing.speed, default: "1", "How fast its time runs."),
    Field(
      "timeOffset", \.timeOffset, .time, into: \.timing.timeOffset, default: "0", "How far into its cycle it begins."),
    Field(
      "fillMode", \.fillMode, .choice("fill mode"), into: \.timing.fillMode, default: "forwards",
      "Whether it shows before it begins and after it ends."),
    Field(
      "group", \.group, ValueType.animation.list(), into: \.children,
      "Animations that run together in this one's time, in place of `keyPath`."),
  ]
}

/// The key path of the animation at hand, which decides how its values are written.
struct AnimatedKey {
  let key: AnimatableKey
  let isAdditive: Bool

  var value: AnimatedValueType { isAdditive ? key.differences : key.values }
  var difference: AnimatedValueType { key.differences }
}

extension ValueType<Reel.Animation, Animation> {
  static let animation: Self = Self(.named("animation")) { node, context in
    try AnimationDraft.fields.decodeLeniently(node, onto: AnimationDraft.blank, context) { context, animation in
      guard case .key(let key) = animation.keyPath?.storage else { return context.animatedKey = nil }
      context.animatedKey = AnimatedKey(key: key, isAdditive: animation.isAdditive)
    }
  } lower: { written, outer in
    let context: Lowering = outer.with { $0.place = $0.place.anchored(at: written.origin.node) }
    let draft: AnimationDraft = try AnimationDraft.fields.lower(
      written, onto: AnimationDraft(), origin: written.origin, context
    ) { context, draft in
      context.animatedKey = draft.key.map { AnimatedKey(key: $0, isAdditive: draft.isAdditive) }
      context.groupDuration = draft.duration ?? outer.groupDuration
    }
    if written.repeats != nil {
      try context.place.refuse(["repeatDuration": written.repeatDuration != nil], beside: "repeatCount")
    }
    return try draft.animation(context)
  }
}

extension ValueType<Reel.Animation.Target, AnimatableKey> {
  fileprivate static let keyPath: Self = Self(.named("keyPath")) { node, context in
    Reel.Animation.Target(.key(try (context.animatableKeys ?? LayerType.plain.animatableKeys).key(namedBy: node)))
  } lower: { target, context in
    try (context.animatedLayer?.keys ?? LayerType.plain.animatableKeys).key(for: target, context)
  }
}

extension AnimatedValueType {
  /// A value of whatever the animation's key path names.
  ///
  /// Without a key path there is nothing to check against, and that is reported by itself.
  fileprivate static func animated(_ role: KeyPath<AnimatedKey, AnimatedValueType> & Sendable) -> Self {
    Self(.anything) { node, context in
      try context.animatedKey?[keyPath: role].decode(node, context) ?? 0
    } lower: { written, context in
      guard let animated = context.animatedKey, let layer = context.animatedLayer?.layer else { return .numbers([]) }
      let value: AnimatedValue = try animated[keyPath: role].lower(written, context)
      let count: Int = animated.key.property.read(layer).numbers.count
      guard count == 0 || value.numbers.count == count else {
        throw context.problem("this list must be as long as the layer's own \(animated.key.property.name.quoted)")
      }
      return value
    }
  }
}
