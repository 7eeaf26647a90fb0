import ReelGraphics

/// A change to a layer over time, or a group of them.
package struct Animation: Sendable {
  package enum Effect: Sendable {
    /// An end that is left out is the value shown when the animation begins.
    case basic(LayerProperty, from: AnimatedValue? = nil, to: AnimatedValue? = nil, by: AnimatedValue? = nil)
    case keyframes(LayerProperty, Keyframes)

    /// The group cuts its children short, and does not scale them.
    case group([Animation])
  }

  package var effect: Effect
  package var timing: MediaTiming
  package var easing: Easing

  /// Whether the value is added to what the property would otherwise show.
  package var isAdditive: Bool = false

  /// The properties that it changes.
  package var properties: [LayerProperty] {
    switch effect {
    case .basic(let property, _, _, _), .keyframes(let property, _): [property]
    case .group(let children): children.flatMap(\.properties)
    }
  }

  /// The values that it names for a property, which otherwise has the value `resting`.
  package func stops(of path: PartialKeyPath<Layer>, resting: AnimatedValue) -> [AnimatedValue] {
    switch effect {
    case .basic(let property, let from, let to, let by):
      property.keyPath == path ? [from ?? resting, to ?? by.map { (from ?? resting).adding($0) } ?? resting] : []
    case .keyframes(let property, let keyframes): property.keyPath == path ? keyframes.values : []
    case .group(let children): children.flatMap { $0.stops(of: path, resting: resting) }
    }
  }

  package init(_ effect: Effect, timing: MediaTiming, easing: Easing = .linear) {
    self.effect = effect
    self.timing = timing
    self.easing = easing
  }
}
