import ReelGraphics

/// A layer whose one animation shifts it along a line, in plain numbers.
///
/// Sampling a whole layer touches a score of objects that all workers share, and so takes five times as long.
struct Slide: Sendable {
  /// The two parts of a layer's place, which add up as they do in its matrix.
  private struct Place {
    var position: Point
    var translation: Point

    init(of layer: Layer) { (position, translation) = (layer.position, layer.transform.translation) }
  }

  private let node: DisplayNode
  private let timing: MediaTiming
  private let easing: Easing
  private let anchor: Point
  private let places: (resting: Place, start: Place, end: Place)

  /// Nil for any other layer. `node` is all that it draws.
  init?(_ layer: Layer, node: DisplayNode) {
    guard layer.animations.count == 1, case let animation = layer.animations[0], !animation.isAdditive,
      case .basic(let property, let from, let to, nil) = animation.effect, property.traits.contains(.shifts),
      layer.presence == nil, layer.clock == nil, layer.timing == LayerTiming(), layer.statedTransform == nil,
      layer.transform.isTranslation, layer.opacity == 1, !layer.isHidden
    else { return nil }
    func place(at value: AnimatedValue?) -> Place {
      Place(of: value.map { value in layer.with { property.write(&$0, value) } } ?? layer)
    }
    self.node = node
    (timing, easing, anchor) = (animation.timing, animation.easing, layer.size.point(at: layer.anchorPoint))
    places = (Place(of: layer), place(at: from), place(at: to))
  }

  func placed(at time: Time) -> DisplayNode {
    var now: Place = places.resting
    if let share = timing.fraction(at: time).map(easing.progress) {
      now.position = places.start.position.blended(with: places.end.position, by: share)
      now.translation = places.start.translation.blended(with: places.end.translation, by: share)
    }
    return node.transformed(by: Transform(translation: now.translation - anchor + now.position))
  }
}
