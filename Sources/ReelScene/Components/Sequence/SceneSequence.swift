import ReelGraphics

/// Scenes that follow one another, each on a clock of its own that begins at 0.
package struct SceneSequence: Sendable {
  package enum Transition: String, CaseIterable, Sendable {
    case cut, fade, push, cover
  }

  package struct Item: Sendable {
    package var content: Layer = Layer(frame: Rect(size: .zero))
    package var duration: Time = 0
    package var transition: Transition = .cut
    package var transitionDuration: Time = 0

    package init() {}

    /// How long it takes to come in.
    fileprivate var lead: Time { transition == .cut ? 0 : min(transitionDuration, duration) }
  }

  private let items: [Item]

  /// The side from which a scene slides in: 1 for the right, and -1 for the left.
  private let side: Double

  package init(_ items: [Item], isRightToLeft: Bool) {
    self.items = items
    side = isRightToLeft ? -1 : 1
  }

  package func layer(size: Size) -> Layer {
    var start: Time = 0
    let scenes: [Layer] = items.indices.map { index in
      defer { start = start + items[index].duration }
      return scene(index, size: size, from: start)
    }
    return Layer(name: "sequence", frame: Rect(size: size), sublayers: scenes).with {
      $0.statedActivity = Activity(endingAt: start)
      $0.effects.isIsolated = items.contains { $0.transition == .fade }
      $0.masksToBounds = items.contains(where: \.transition.slides)
    }
  }

  /// The first scene is there before the sequence begins, and the last stays.
  private func scene(_ index: Int, size: Size, from start: Time) -> Layer {
    let (item, next): (Item, Item?) = (items[index], items.dropFirst(index + 1).first)
    let arrival = Progress(steps: [ProgressStep(begin: 0, duration: item.lead, target: 1)])
    let departure = Progress(
      steps: next.map { [ProgressStep(begin: item.duration, duration: $0.lead, target: 1)] } ?? [])
    return Layer(frame: Rect(size: size), sublayers: [item.content]).with {
      $0.delay(by: start)
      $0.sceneDuration = item.duration
      $0.masksToBounds = item.transition.slides || next?.transition.slides == true
      $0.presence = Presence(
        entrance: index == 0 ? nil : Presence.Change(at: start),
        exit: next.map { Presence.Change(at: start + item.duration + $0.lead) })
    }
    .driven(by: [arrival, departure]) {
      [side, coming = item.transition, following = next?.transition] layer, progress in
      let distance: Double = (coming.slides ? 1 - progress[0] : 0) - (following == .push ? progress[1] : 0)
      // The two scenes of a fade are added, so that where both are opaque it is too, and where one is clear the other fades.
      let isFadingIn: Bool = coming == .fade && progress[0] < 1
      layer.opacity = isFadingIn ? progress[0] : following == .fade ? 1 - progress[1] : 1
      layer.effects.blendMode = isFadingIn ? .plusLighter : .normal
      layer.transform.translation.x = distance * side * size.width
      layer.seam = distance == 0 ? nil : .upright(x: distance * side > 0 ? 0 : size.width)
    }
  }
}

extension SceneSequence.Transition {
  fileprivate var slides: Bool { self == .push || self == .cover }
}
