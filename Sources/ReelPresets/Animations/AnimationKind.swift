import ReelGraphics
import ReelScene
import ReelSchema

extension ValueKind where Context == PresetContext, Value == Animation {
  static let animation: Self = Self(.named("animation")) { node, context in
    var draft = AnimationDraft()
    let failed: [String] = try AnimationDraft.table.read(node, into: &draft, log: context.log) { draft in
      context.with {
        $0.animatedKey = draft.key.map { (key: $0, isAdditive: draft.isAdditive) }
        $0.groupDuration = draft.duration ?? context.groupDuration
      }
    }
    guard failed.isEmpty, AnimationDraft.table.knowsAllKeys(of: node) else { throw AlreadyReported() }
    return try draft.animation(at: node, context)
  }
}

extension ValueKind where Context == PresetContext, Value == AnimatedValue {
  /// A value of whatever the animation's key path names.
  fileprivate static func animated(isDifference: Bool = false) -> Self {
    Self(.anything) { node, context in
      // Without a key path there is nothing to check against, and that is reported by itself.
      guard let (key, isAdditive) = context.animatedKey else { return .numbers([]) }
      let value: AnimatedValue = try (isDifference || isAdditive ? key.differences : key.values).read(node, context)
      let count: Int = key.property.read(context.layer).numbers.count
      guard count == 0 || value.numbers.count == count else {
        throw node.problem("this list must be as long as the layer's own \(key.property.name.quoted)")
      }
      return value
    }
  }
}

/// An animation's keys, before they are checked against one another.
struct AnimationDraft: Sendable {
  /// Core Animation's.
  private static let defaultDuration: Time = Time(1, over: 4)

  var key: AnimatableKey?
  var isAdditive: Bool = false
  var from: AnimatedValue?
  var to: AnimatedValue?
  var by: AnimatedValue?
  var values: [AnimatedValue]?
  var path: Path?
  var turnsAlongPath: Double?
  var keyTimes: [Double] = []
  var timings: [TimingCurve] = []
  var mode: CalculationMode = .linear
  var children: [Animation]?
  var duration: Time?
  var curve: TimingCurve = .eased(.linear)
  var timing: MediaTiming = MediaTiming(duration: 0)

  static let table: Keys<AnimationDraft> = Keys(
    "an animation",
    [
      Key(
        "keyPath", \.key, Kind(.named("keyPath")) { try $1.animatableKeys.value(named: $0, noun: "key path") },
        "The property that changes."),
      Key(
        "additive", \.isAdditive, .boolean, default: "false",
        "Adds the values to what the property would otherwise show."),
      Key("from", \.from, Kind.animated().optional, "The first value. By default, the one shown at `at`."),
      Key("to", \.to, Kind.animated().optional, "The last value."),
      Key(
        "by", \.by, Kind.animated(isDifference: true).optional, "The difference between the last value and the first."),
      Key(
        "values", \.values, Kind.animated().list(count: 1...Int.max).optional, "Keyframes, in place of `from` and `to`."
      ),
      Key(
        "path", \.path, Kind.path.inParent.optional,
        "For `position`: a path in the parent to move along, in place of `values`."),
      Key(
        "rotationMode", \.turnsAlongPath, .word("rotation mode", [("auto", 0), ("autoReverse", 180)]),
        "Turns the layer to face along its `path`, or against it."),
      Key(
        "keyTimes", \.keyTimes, Kind.fraction.list(),
        "When each keyframe is reached, from 0 to 1. By default, at even steps."),
      Key("timings", \.timings, Kind.timing.list(), "A timing for each stretch between two keyframes."),
      Key("calculationMode", \.mode, .choice("calculation mode"), default: "linear", "How keyframes are joined."),
      Key("at", \.timing.begin, .time, default: "0", "When it begins."),
      Key(
        "duration", \.duration, Kind.duration.optional, default: "0.25",
        "The length of one pass. In a group, by default the group's."),
      Key("timing", \.curve, .timing, default: "linear", "The pace within a pass."),
      Key(
        "repeatCount", \.timing.repeats,
        .repeatCount, default: "1",
        "How many cycles it runs; may be fractional."),
      Key(
        "repeatDuration", \.timing.repeats, Kind.duration.map(MediaTiming.Repeats.duration).orForever(.forever),
        "How long it repeats, in place of `repeatCount`."),
      Key(
        "autoreverses", \.timing.autoreverses, .boolean, default: "false", "Runs each pass forwards and then backwards."
      ),
      Key("speed", \.timing.speed, .ratio(0...1000), default: "1", "How fast its time runs."),
      Key("timeOffset", \.timing.timeOffset, .time, default: "0", "How far into its cycle it begins."),
      Key(
        "fillMode", \.timing.fillMode, .choice("fill mode"), default: "forwards",
        "Whether it shows before it begins and after it ends."),
      Key(
        "group", \.children, Kind.animation.list().optional,
        "Animations that run together in this one's time, in place of `keyPath`."),
    ])

  fileprivate func animation(at node: Node, _ context: PresetContext) throws -> Animation {
    try node.refuse("repeatDuration", beside: "repeatCount")
    let longestChild: Time? = children?.map {
      $0.timing.end ?? $0.timing.begin + $0.timing.activity.naturalDuration(from: 0)
    }.max()
    let (easing, length): (Easing, Time) = curve.resolved(
      for: duration ?? context.groupDuration ?? longestChild ?? Self.defaultDuration)
    if case .physicalSpring = curve, let written = node["duration"], abs(((duration ?? 0) - length).value) > 0.01 {
      context.log.report(
        written.problem(
          "this spring runs until it settles, after \(length.value.plain) s; remove 'duration'", severity: .warning))
    }
    var timing: MediaTiming = timing
    timing.duration = length
    var animation = Animation(try effect(at: node, duration: length), timing: timing, easing: easing)
    animation.isAdditive = isAdditive
    return animation
  }

  private func effect(at node: Node, duration: Time) throws -> Animation.Effect {
    for name in ["keyPath", "from", "to", "by", "values", "keyTimes", "timings", "additive", "path"] {
      try node.refuse(name, beside: "group")
    }
    if let children { return .group(children) }
    guard let property = key?.property else { throw node.problem("an animation needs the key 'keyPath' or 'group'") }
    if let path { return try motion(along: path, of: property, at: node, duration: duration) }
    if let stray = node["rotationMode"] { throw stray.problem("'rotationMode' needs a 'path'") }
    if property.read(Layer(frame: Rect(size: .zero))) == .path(Path()), by != nil || isAdditive {
      throw node.problem("paths do not add up; give 'to' in place of 'by' or 'additive'")
    }
    for name in ["from", "to", "by"] { try node.refuse(name, beside: "values") }
    if let values { return .keyframes(property, try keyframes(values, at: node, duration: duration)) }
    if let stray = node["keyTimes"] ?? node["timings"] { throw stray.problem("this needs keyframes; give 'values'") }
    guard from != nil || to != nil || by != nil else {
      throw node.problem("an animation needs 'from', 'to', 'by' or 'values'")
    }
    if from != nil { try node.refuse("by", beside: "to") }
    return .basic(property, from: from, to: to, by: by)
  }

  private func motion(along path: Path, of property: LayerProperty, at node: Node, duration: Time) throws
    -> Animation.Effect
  {
    for name in ["from", "to", "by", "values", "timings"] { try node.refuse(name, beside: "path") }
    guard property.name == "position" else {
      throw node.problem("'path' moves a layer, so its 'keyPath' is 'position'; to morph a path, use 'to'")
    }
    try checkKeyTimes(for: path.subpaths.reduce(1) { $0 + $1.curves.count }, at: node)
    guard let (position, heading) = Keyframes.following(path, keyTimes: keyTimes, mode: mode) else {
      throw (node["path"] ?? node).problem("this path has no line or curve to move along")
    }
    guard let turn = turnsAlongPath else { return .keyframes(property, position) }
    let effects: [Animation.Effect] = [
      .keyframes(property, position), .keyframes(.rotation, heading),
      .keyframes(.rotation, Keyframes([turn.animatedValue])),
    ]
    return .group(
      effects.enumerated().map { index, effect in
        var part = Animation(effect, timing: MediaTiming(duration: duration))
        part.isAdditive = index > 0 || isAdditive
        return part
      })
  }

  private func checkKeyTimes(for count: Int, at node: Node) throws {
    guard let written = node["keyTimes"] else { return }
    guard keyTimes.count == count || (mode == .discrete && keyTimes.count == count + 1) else {
      throw written.problem(
        "there are \(count.counting("keyframe")) but \(keyTimes.count.counting("key time")); give one for each")
    }
    guard keyTimes == keyTimes.sorted() else { throw written.problem("key times must not fall") }
  }

  private func keyframes(_ values: [AnimatedValue], at node: Node, duration: Time) throws -> Keyframes {
    try checkKeyTimes(for: values.count, at: node)
    if let written = node["timings"], timings.count != values.count - 1 {
      throw written.problem(
        "\(values.count.counting("value")) need \((values.count - 1).counting("timing")), one for each stretch between them"
      )
    }
    let easings: [Easing] = timings.enumerated().map { index, curve in
      let share: Double = keyTimes.isEmpty ? 1 / Double(timings.count) : keyTimes[index + 1] - keyTimes[index]
      return curve.resolved(for: duration * Time(approximating: share)).easing
    }
    return Keyframes(values, keyTimes: keyTimes, easings: easings, mode: mode)
  }
}
