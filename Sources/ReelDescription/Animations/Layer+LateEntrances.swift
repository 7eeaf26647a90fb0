import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension Layer {

  /// Notes each animation that brings the layer in only after it has been seen at rest. The context is the list's.
  func noteLateEntrances(among keys: AnimatableKeys, _ context: Lowering) {
    guard !animations.isEmpty, isSeenAtRest else { return }
    var firstBegins: [AnyKeyPath: Time] = [:]
    var entrances: [(index: Int, property: AnyKeyPath, begin: Time)] = []
    func visit(_ animation: Animation, index: Int, groupBegin: Time, isUncovered: Bool) {
      guard animation.timing.end != nil || animation.timing.begin <= 0 else { return }
      let begin: Time = groupBegin + animation.timing.begin
      let waitsUnseen: Bool = animation.timing.begin > 0 && [.forwards, .removed].contains(animation.timing.fillMode)
      for child in animation.children ?? [] {
        visit(child, index: index, groupBegin: begin, isUncovered: isUncovered || waitsUnseen)
      }
      guard animation.children == nil, let path = animation.properties.first?.keyPath else { return }
      firstBegins[path] = min(firstBegins[path] ?? begin, begin)
      if isUncovered || waitsUnseen, isEntrance(animation) { entrances.append((index, path, begin)) }
    }
    for (index, animation) in animations.enumerated() {
      visit(animation, index: index, groupBegin: 0, isUncovered: false)
    }
    for (index, property, begin) in entrances where firstBegins[property] == begin {
      let name: String = keys.all.first { $0.property.keyPath == property }?.names[0] ?? "value"
      context[index].report(
        .note,
        "until this begins, the layer shows its own '\(name)', and then it jumps; "
          + "give 'fillMode: both' to wait at the first value")
    }
  }

  private var isSeenAtRest: Bool {
    let isUndrawnStroke: Bool = shape.fillColor.alpha == 0 && shape.stroke.start >= shape.stroke.end
    return !isHidden && opacity > 0 && transform.scale != .zero && !isUndrawnStroke
  }

  /// Whether it starts away from the layer's own value, and ends there or starts unseen.
  private func isEntrance(_ animation: Animation) -> Bool {
    let ends: (property: LayerProperty, first: AnimatedValue, last: AnimatedValue?)
    switch animation.effect {
    case .basic(let property, let from?, let to, nil): ends = (property, from, to)
    case .keyframes(let property, let keyframes): ends = (property, keyframes.value(at: 0), keyframes.value(at: 1))
    default: return false
    }
    let own: AnimatedValue = ends.property.read(self)
    let startsUnseen: Bool =
      ends.property.traits.contains(.vanishes) && ends.first.numbers.allSatisfy { $0 == 0 }
    return !animation.isAdditive && ends.first != own && (ends.last ?? own == own || startsUnseen)
  }
}

extension Animation {
  fileprivate var children: [Animation]? {
    if case .group(let children) = effect { children } else { nil }
  }
}
