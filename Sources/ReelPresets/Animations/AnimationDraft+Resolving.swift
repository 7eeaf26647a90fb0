import ReelGraphics
import ReelScene
import ReelSchema

extension AnimationDraft {
  /// Core Animation's.
  private static let defaultDuration: Time = Time(1, over: 4)

  /// Throws if the keys do not go together.
  func animation(at node: Node, _ context: PresetContext) throws -> Animation {
    try node.refuse("repeatDuration", beside: "repeatCount")
    let childEnds: [Time] = (children ?? []).map(\.timing).map {
      $0.end ?? $0.begin + $0.activity.naturalDuration(from: 0)
    }
    let asked: Time = duration ?? context.groupDuration ?? childEnds.max() ?? Self.defaultDuration
    let (easing, length): (Easing, Time) = curve.resolved(for: asked)
    if case .physicalSpring = curve, let written = node["duration"], abs(((duration ?? 0) - length).value) > 0.01 {
      let message: String = "this spring runs until it settles, after \(length.value.plain) s; remove 'duration'"
      context.log.report(written.problem(message, severity: .warning))
    }
    if key?.property.name == "perspective", to != nil, from == nil, node["at"] == nil, context.layer.perspective == 0 {
      context.log.report(node.note("the layer has no 'perspective', so the eye starts at a distance of 0; give 'from'"))
    }
    var timing: MediaTiming = timing
    timing.duration = length
    var animation = Animation(try effect(at: node, duration: length), timing: timing, easing: easing)
    animation.isAdditive = isAdditive
    return animation
  }

  private func effect(at node: Node, duration: Time) throws -> Animation.Effect {
    try node.refuse("keyPath", "from", "to", "by", "values", "keyTimes", "timings", "additive", "path", beside: "group")
    if let children { return .group(children) }
    guard let property = key?.property else { throw node.problem("an animation needs the key 'keyPath' or 'group'") }
    if let path { return try motion(along: path, of: property, at: node, duration: duration) }
    if let stray = node["rotationMode"] { throw stray.problem("'rotationMode' needs a 'path'") }
    if property.read(Layer(frame: Rect(size: .zero))) == .path(Path()), by != nil || isAdditive {
      throw node.problem("paths do not add up; give 'to' in place of 'by' or 'additive'")
    }
    try node.refuse("from", "to", "by", beside: "values")
    if let values { return .keyframes(property, try keyframes(values, at: node, duration: duration)) }
    if let stray = node["keyTimes"] ?? node["timings"] { throw stray.problem("this needs keyframes; give 'values'") }
    guard from != nil || to != nil || by != nil else {
      throw node.problem("an animation needs 'from', 'to', 'by' or 'values'")
    }
    if from != nil { try node.refuse("by", beside: "to") }
    return .basic(property, from: from, to: to, by: by)
  }

  private func motion(
    along path: Path, of property: LayerProperty, at node: Node, duration: Time
  ) throws -> Animation.Effect {
    try node.refuse("from", "to", "by", "values", "timings", beside: "path")
    guard property.name == "position" else {
      throw node.problem("'path' moves a layer, so its 'keyPath' is 'position'; to morph a path, use 'to'")
    }
    try checkKeyTimes(for: path.subpaths.reduce(1) { $0 + $1.curves.count }, at: node)
    guard let motion = Keyframes.following(path, keyTimes: keyTimes, mode: mode) else {
      throw (node["path"] ?? node).problem("this path has no line or curve to move along")
    }
    guard let turn = turnsAlongPath else { return .keyframes(property, motion.position) }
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
      let needed: String = (values.count - 1).counting("timing")
      throw written.problem("\(values.count.counting("value")) need \(needed), one for each stretch between them")
    }
    let easings: [Easing] = timings.enumerated().map { index, curve in
      let share: Double = keyTimes.isEmpty ? 1 / Double(timings.count) : keyTimes[index + 1] - keyTimes[index]
      return curve.resolved(for: duration * Time(approximating: share)).easing
    }
    return Keyframes(values, keyTimes: keyTimes, easings: easings, mode: mode)
  }
}
