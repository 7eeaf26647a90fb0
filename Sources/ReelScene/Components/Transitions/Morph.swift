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

  /// A tagged layer, with its frame in the transition.
  package struct Element: Sendable {
    package let tag: String
    package let layer: Layer
    package let frame: Rect
  }

  private let from: Layer
  private let to: Layer
  private let pairs: [String: Pair]

  package init(from: Layer, to: Layer, pairs: [String: Pair]) {
    self.from = from
    self.to = to
    self.pairs = pairs
  }

  /// The tagged layers of a scene, from back to front.
  package static func elements(of layer: Layer, under parent: Transform = .identity) -> [Element] {
    let own: [Element] = layer.tag.map { [Element(tag: $0, layer: layer, frame: parent.bounds(of: layer.frame))] } ?? []
    let transform: Transform = layer.matrix.flattened.followed(by: parent)
    return own + layer.sublayers.flatMap { elements(of: $0, under: transform) }
  }

  /// At rest it shows one scene and nothing else, so that the picture is that scene's exactly.
  package func layer(size: Size, progress: Progress) -> Layer {
    let sources: [String: Element] = Dictionary(Self.elements(of: from).map { ($0.tag, $0) }) { first, _ in first }
    let matched: [(Element, Element)] = Self.elements(of: to).compactMap { end in sources[end.tag].map { ($0, end) } }
    let tags: Set<String> = Set(matched.map(\.0.tag))
    let bounds = Rect(size: size)

    // Whatever the destination does not cover must be gone by the end.
    let isCovered: Bool = to.frame == bounds && to.backgroundColor.alpha >= 1
    let behind: Layer = Layer(frame: bounds, sublayers: [from.hiding(tags)]).driven(by: progress) {
      $0.opacity = isCovered ? 1 : 4 - 4 * $1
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

  private func standIn(from start: Element, to end: Element, hiding tags: Set<String>, progress: Progress) -> Layer {
    let pair: Pair = pairs[start.tag] ?? Pair()
    func place(_ frame: Rect, center: Point?) -> Rect { frame.moved(by: (center ?? frame.center) - frame.center) }
    let first: Rect = place(pair.fromFrame ?? start.frame, center: pair.fromCenter)
    let last: Rect = place(pair.toFrame ?? end.frame, center: pair.toCenter)
    // A tagged layer inside this one has a stand-in of its own.
    let ends: [Layer] = [start, end].map { $0.layer.hiding(tags.subtracting([$0.tag])) }
    let own: Layer? = pair.standIn.map { Layer(frame: $0.bounds) }
    let standIn = StandIn(
      start: own ?? ends[0], end: own ?? ends[1], contents: pair.standIn, gravity: pair.gravity,
      animations: pair.animations)
    return standIn.layer(inputs: [progress]) { (first.blended(with: last, by: $0[0]), $0[0]) }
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
