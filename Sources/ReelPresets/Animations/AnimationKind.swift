import ReelScene
import ReelSchema

extension ValueKind where Context == PresetContext, Value == Animation {
  static let animation: Self = Self(.named("animation")) { node, context in
    let draft: AnimationDraft = try AnimationDraft.table.read(node, from: AnimationDraft(), log: context.log) { draft in
      context.with {
        $0.animatedKey = draft.key.map { (key: $0, isAdditive: draft.isAdditive) }
        $0.groupDuration = draft.duration ?? context.groupDuration
      }
    }
    return try draft.animation(at: node, context)
  }
}

extension ValueKind where Context == PresetContext, Value == AnimatedValue {
  /// A value of whatever the animation's key path names.
  static func animated(isDifference: Bool = false) -> Self {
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
