import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension AnimationDraft {
  /// Core Animation's.
  private static let defaultDuration: Time = Time(1, over: 4)

  /// A physical spring's own length is taken for the written one if they differ by no more seconds than this.
  private static let durationTolerance: Double = 0.01

  /// Throws if the keys do not go together.
  func animation(_ context: Lowering) throws -> Animation {
    let childEnds: [Time] = (children ?? []).map(\.timing).map {
      $0.end ?? $0.begin + $0.activity.naturalDuration(from: 0)
    }
    let asked: Time = duration ?? context.animating.groupDuration ?? childEnds.max() ?? Self.defaultDuration
    let (easing, length): (Easing, Time) = curve.resolved(for: asked)
    if case .physicalSpring = curve, let duration, abs((duration - length).value) > Self.durationTolerance {
      context["duration"].report(
        .warning, "this spring runs until it settles, after \(length.value.plain) s; remove 'duration'")
    }
    if key?.property.keyPath == \Layer.perspective, to != nil, from == nil, timing.begin == 0,
      context.animating.layer?.layer.perspective == 0
    {
      context.report(.note, "the layer has no 'perspective', so the eye starts at a distance of 0; give 'from'")
    }
    var timing: MediaTiming = timing
    timing.duration = length
    var animation = Animation(try effect(at: context.place, duration: length), timing: timing, easing: easing)
    animation.isAdditive = isAdditive
    return animation
  }

  private func refuseEnds(beside other: String, at place: Place) throws {
    try place.refuse(["from": from != nil, "to": to != nil, "by": by != nil], beside: other)
  }

  private func effect(at place: Place, duration: Time) throws -> Animation.Effect {
    if let children {
      try place.refuse(["keyPath": key != nil], beside: "group")
      try refuseEnds(beside: "group", at: place)
      try place.refuse(
        [
          "values": values != nil, "keyTimes": !keyTimes.isEmpty, "timings": !timings.isEmpty, "additive": isAdditive,
          "path": path != nil,
        ], beside: "group")
      return .group(children)
    }
    guard let property = key?.property else { throw place.problem("an animation needs the key 'keyPath' or 'group'") }
    if let path { return try motion(along: path, of: property, at: place, duration: duration) }
    guard rotationMode == nil else { throw place["rotationMode"].problem("'rotationMode' needs a 'path'") }
    if by != nil || isAdditive, property.read(Layer(frame: Rect(size: .zero))) == .path(Path()) {
      throw place.problem("paths do not add up; give 'to' in place of 'by' or 'additive'")
    }
    if let values {
      try refuseEnds(beside: "values", at: place)
      return .keyframes(property, try keyframes(values, at: place, duration: duration))
    }
    guard keyTimes.isEmpty, timings.isEmpty else {
      throw place[keyTimes.isEmpty ? "timings" : "keyTimes"].problem("this needs keyframes; give 'values'")
    }
    guard from != nil || to != nil || by != nil else {
      throw place.problem("an animation needs 'from', 'to', 'by' or 'values'")
    }
    if from != nil, to != nil { try place.refuse(["by": by != nil], beside: "to") }
    return .basic(property, from: from, to: to, by: by)
  }

  private func motion(along path: Path, of property: LayerProperty, at place: Place, duration: Time) throws
    -> Animation.Effect
  {
    try refuseEnds(beside: "path", at: place)
    try place.refuse(["values": values != nil, "timings": !timings.isEmpty], beside: "path")
    guard property.keyPath == \Layer.position else {
      throw place.problem("'path' moves a layer, so its 'keyPath' is 'position'; to morph a path, use 'to'")
    }
    try checkKeyTimes(for: path.subpaths.reduce(1) { $0 + $1.curves.count }, at: place["keyTimes"])
    guard let motion = Keyframes.following(path, keyTimes: keyTimes, mode: mode) else {
      throw place["path"].problem("this path has no line or curve to move along")
    }
    guard let rotationMode else { return .keyframes(property, motion.position) }
    let turn: Double = rotationMode == .auto ? 0 : 180
    let effects: [Animation.Effect] = [
      .keyframes(property, motion.position), .keyframes(.rotation, motion.heading),
      .keyframes(.rotation, Keyframes([turn.animatedValue])),
    ]
    return .group(
      effects.enumerated().map { index, effect in
        var part = Animation(effect, timing: MediaTiming(duration: duration))
        part.isAdditive = index > 0 || isAdditive
        return part
      })
  }

  private func checkKeyTimes(for count: Int, at place: Place) throws {
    guard !keyTimes.isEmpty else { return }
    guard keyTimes.count == count || (mode == .discrete && keyTimes.count == count + 1) else {
      throw place.problem(
        "there are \(count.counting("keyframe")) but \(keyTimes.count.counting("key time")); give one for each")
    }
    guard keyTimes == keyTimes.sorted() else { throw place.problem("key times must not fall") }
  }

  private func keyframes(_ values: [AnimatedValue], at place: Place, duration: Time) throws -> Keyframes {
    try checkKeyTimes(for: values.count, at: place["keyTimes"])
    guard timings.isEmpty || timings.count == values.count - 1 else {
      let needed: String = (values.count - 1).counting("timing")
      throw place["timings"].problem(
        "\(values.count.counting("value")) need \(needed), one for each stretch between them")
    }
    let easings: [Easing] = timings.enumerated().map { index, curve in
      let share: Double = keyTimes.isEmpty ? 1 / Double(timings.count) : keyTimes[index + 1] - keyTimes[index]
      return curve.resolved(for: duration * Time(approximating: share)).easing
    }
    return Keyframes(values, keyTimes: keyTimes, easings: easings, mode: mode)
  }
}
