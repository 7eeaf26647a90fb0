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

  /// The names of the properties that it changes.
  package var propertyNames: [String] {
    switch effect {
    case .basic(let property, _, _, _), .keyframes(let property, _): [property.name]
    case .group(let children): children.flatMap(\.propertyNames)
    }
  }

  /// The values that it names for a property, which otherwise has the value `resting`.
  package func stops(of name: String, resting: AnimatedValue) -> [AnimatedValue] {
    switch effect {
    case .basic(let property, let from, let to, let by):
      property.name == name ? [from ?? resting, to ?? by.map { (from ?? resting).adding($0) } ?? resting] : []
    case .keyframes(let property, let keyframes): property.name == name ? keyframes.values : []
    case .group(let children): children.flatMap { $0.stops(of: name, resting: resting) }
    }
  }

  package init(_ effect: Effect, timing: MediaTiming, easing: Easing = .linear) {
    self.effect = effect
    self.timing = timing
    self.easing = easing
  }
}

/// One animatable property of a layer.
package struct LayerProperty: Sendable {
  package let name: String
  package let read: @Sendable (Layer) -> AnimatedValue
  let write: @Sendable (inout Layer, AnimatedValue) -> Void

  package init<Value: Animatable>(_ name: String, _ keyPath: WritableKeyPath<Layer, Value> & Sendable) {
    self.name = name
    read = { $0[keyPath: keyPath].animatedValue }
    write = { $0[keyPath: keyPath] = Value($1) }
  }

  package static let rotation: LayerProperty = LayerProperty("transform.rotate", \.transform.rotation)
  static let translationX: LayerProperty = LayerProperty("transform.translate.x", \.transform.translation.x)
}
