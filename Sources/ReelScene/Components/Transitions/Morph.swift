import ReelGraphics

/// The shared-element transition. Layers that carry one tag in both scenes travel from one place to the other.
package struct Morph: Sendable {
  /// What one pair does differently.
  package struct Pair: Sendable {
    package var fromFrame: Rect?
    package var toFrame: Rect?
    package var fromCenter: Point?
    package var toCenter: Point?
    package var standIn: Layer?
    package var gravity: ContentsGravity = .resize
    package var animations: [Animation] = []

    package init() {}
  }

  /// What the destination does not cover fades out in the last quarter of the way.
  private static let uncoveredFadeRate: Double = 4

  private let from: Layer
  private let to: Layer
  private let pairs: [String: Pair]

  package init(from: Layer, to: Layer, pairs: [String: Pair]) {
    self.from = from
    self.to = to
    self.pairs = pairs
  }

  /// At rest it shows one scene and nothing else, so that the picture is that scene's exactly.
  package func layer(size: Size, progress: Progress) -> Layer {
    let sources: [String: TaggedLayer] = Dictionary(
      TaggedLayer.all(in: from).map { ($0.tag, $0) }, uniquingKeysWith: { first, _ in first })
    let matched: [(TaggedLayer, TaggedLayer)] = TaggedLayer.all(in: to).compactMap { end in
      sources[end.tag].map { ($0, end) }
    }
    let tags: Set<String> = Set(matched.map(\.0.tag))
    let bounds = Rect(size: size)

    // Whatever the destination does not cover must be gone by the end.
    let isCovered: Bool = to.frame == bounds && to.backgroundColor.alpha >= 1
    let behind: Layer = Layer(frame: bounds, sublayers: [from.hiding(tags)]).driven(by: progress) {
      $0.opacity = isCovered ? 1 : Self.uncoveredFadeRate - Self.uncoveredFadeRate * $1
    }
    let ahead: Layer = Layer(frame: bounds, sublayers: [to.hiding(tags)]).driven(by: progress) { $0.opacity = $1 }
    let moving = Layer(
      frame: bounds,
      sublayers: [behind, ahead] + matched.map { standIn(from: $0, to: $1, hiding: tags, progress: progress) })
    return Layer(
      name: "morph", frame: bounds,
      sublayers: [
        from.hiding([]).shown(while: progress, in: bounds) { $0 == 0 },
        to.hiding([]).shown(while: progress, in: bounds) { $0 == 1 },
        moving.shown(while: progress, in: bounds) { $0 != 0 && $0 != 1 },
      ])
  }

  private func standIn(
    from start: TaggedLayer, to end: TaggedLayer, hiding tags: Set<String>, progress: Progress
  ) -> Layer {
    let pair: Pair = pairs[start.tag] ?? Pair()
    @Sendable func place(_ frame: Rect, center: Point?) -> Rect {
      frame.moved(by: (center ?? frame.center) - frame.center)
    }
    // A tagged layer inside this one has a stand-in of its own.
    let ends: [Layer] = [start, end].map { $0.layer.hiding(tags.subtracting([$0.tag])) }
    let own: Layer? = pair.standIn.map { Layer(frame: $0.bounds) }
    let standIn = StandIn(
      start: own ?? ends[0], end: own ?? ends[1], contents: pair.standIn, gravity: pair.gravity,
      animations: pair.animations)
    return standIn.layer(inputs: [progress], followingTime: start.isAnimated || end.isAnimated) { values, time in
      let first: (layer: Layer, frame: Rect) = start.shown(at: time)
      let last: (layer: Layer, frame: Rect) = end.shown(at: time)
      let frame: Rect = place(pair.fromFrame ?? first.frame, center: pair.fromCenter)
        .blended(with: place(pair.toFrame ?? last.frame, center: pair.toCenter), by: values[0])
      return StandIn.Pose(frame: frame, progress: values[0], start: own ?? first.layer, end: own ?? last.layer)
    }
  }
}

extension Layer {
  /// The tree with the layers of these tags hidden. All tags are used up, so an outer morph does not see them.
  fileprivate func hiding(_ tags: Set<String>) -> Layer {
    if let tag, tags.contains(tag) { return Layer(frame: frame) }
    return with {
      $0.tag = nil
      $0.sublayers = sublayers.map { $0.hiding(tags) }
    }
  }
}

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
  var isAnimated: Bool {
    chain.contains { !$0.layer.animations.isEmpty || !$0.layer.drivers.isEmpty || $0.layer.presence != nil }
  }

  /// The layer at a time of the transition's, with its frame in the transition.
  func shown(at transitionTime: Time) -> (layer: Layer, frame: Rect) {
    var time: Time = transitionTime
    var parent: Transform = .identity
    var result: (layer: Layer, frame: Rect) = (layer, .null)
    for link in chain {
      let now: (layer: Layer, time: Time) = link.layer.advanced(by: link.timeline, to: time)
      time = now.time
      result = (now.layer, parent.bounds(of: now.layer.frame))
      parent = now.layer.view.followed(by: now.layer.matrix.flattened).followed(
        by: parent)
    }
    return result
  }
}
