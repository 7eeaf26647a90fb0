import ReelGraphics

/// A layer that has a tag, with the way to it from its scene's root.
package struct TaggedLayer: Sendable {
  private typealias Link = (layer: Layer, timeline: Timeline)

  package let tag: String
  let layer: Layer
  /// From the root down to the layer itself.
  private let chain: [Link]

  /// The tagged layers of a scene, from back to front.
  package static func all(in scene: Layer) -> [TaggedLayer] {
    let below: [TaggedLayer] = scene.sublayers.flatMap(all)
    let own: [TaggedLayer] = scene.tag.map { [TaggedLayer(tag: $0, layer: scene, chain: [])] } ?? []
    guard !own.isEmpty || !below.isEmpty else { return [] }
    let link: Link = (scene, Timeline(of: scene))
    return (own + below).map { TaggedLayer(tag: $0.tag, layer: $0.layer, chain: [link] + $0.chain) }
  }

  /// Whether it or an ancestor ever changes.
  var isAnimated: Bool { chain.contains { !$0.layer.animations.isEmpty || !$0.layer.drivers.isEmpty } }

  /// The layer at a time of the transition's, with its frame in the transition.
  func shown(at transitionTime: Time) -> (layer: Layer, frame: Rect) {
    var time: Time = transitionTime
    var parent: Transform = .identity
    var result: (layer: Layer, frame: Rect) = (layer, .null)
    for link in chain {
      let now: (layer: Layer, time: Time) = link.layer.advanced(by: link.timeline, to: time)
      time = now.time
      result = (now.layer, parent.bounds(of: now.layer.frame))
      parent = now.layer.matrix.flattened.followed(by: parent)
    }
    return result
  }
}
