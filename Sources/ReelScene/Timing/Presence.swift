import ReelGraphics

/// When a layer comes and goes, in its parent's time. Its effects lie on top of the layer's own animations.
package struct Presence: Sendable {
  package enum Effect: String, CaseIterable, Sendable {
    case none, fade, scale, blur, slideUp, slideDown, slideLeft, slideRight
  }

  package struct Change: Sendable {
    package var begin: Time
    package var effect: Effect
    package var duration: Time
    package var easing: Easing

    package init(at begin: Time, effect: Effect = .none, duration: Time = 0, easing: Easing = .linear) {
      self.begin = begin
      self.effect = effect
      self.duration = duration
      self.easing = easing
    }

    var end: Time { begin + duration }

    fileprivate func progress(at time: Time) -> Double {
      time >= end ? 1 : time < begin ? 0 : easing.progress(at: ((time - begin) / duration).value)
    }
  }

  // A matter of taste: far enough to be seen, and near enough not to cross the neighbours in a list.
  private static let slideDistance: Double = 24
  private static let smallestScale: Double = 0.5
  private static let blurRadius: Double = 12

  package var entrance: Change?
  package var exit: Change?

  package init(entrance: Change? = nil, exit: Change? = nil) {
    self.entrance = entrance
    self.exit = exit
  }

  var effects: [Effect] { [entrance, exit].compactMap { $0?.effect } }

  /// That of a layer which would otherwise have this activity. Nothing that it does after it has gone counts.
  func activity(around inner: Activity) -> Activity {
    if let exit { return Activity(endingAt: exit.end) }
    return entrance.map { inner.union(Activity(endingAt: $0.end)) } ?? inner
  }

  func apply(to layer: inout Layer, at time: Time) {
    if let entrance {
      layer.isHidden = layer.isHidden || time < entrance.begin
      Self.withdraw(&layer, by: 1 - entrance.progress(at: time), effect: entrance.effect, heading: -1)
    }
    if let exit {
      layer.isHidden = layer.isHidden || time >= exit.end
      Self.withdraw(&layer, by: exit.progress(at: time), effect: exit.effect, heading: 1)
    }
  }

  /// A slide is named by the way that the layer moves, so an entrance starts against that and an exit ends along it.
  private static func withdraw(_ layer: inout Layer, by share: Double, effect: Effect, heading: Double) {
    guard share != 0, effect != .none else { return }
    layer.opacity *= (1 - share).clamped(to: 0...1)
    let distance: Double = slideDistance * share * heading
    switch effect {
    case .none, .fade: break
    case .scale: layer.transform.scale = layer.transform.scale * (1.0).blended(with: smallestScale, by: share)
    case .blur: layer.effects.blur += blurRadius * max(0, share)
    case .slideUp: layer.transform.translation.y -= distance
    case .slideDown: layer.transform.translation.y += distance
    case .slideLeft: layer.transform.translation.x -= distance
    case .slideRight: layer.transform.translation.x += distance
    }
  }
}

extension Layer {
  /// Makes it run this much later, and show its time 0 until then.
  package mutating func delay(by delay: Time) {
    timing.begin = timing.begin + delay
    timing.waitsAtStart = true
    presence = presence.map { old in
      var late: Presence = old
      late.entrance?.begin = (old.entrance?.begin ?? 0) + delay
      late.exit?.begin = (old.exit?.begin ?? 0) + delay
      return late
    }
  }
}
