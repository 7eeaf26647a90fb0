import ReelGraphics
import ReelMotion

/// What becomes a layer, or if it is only shapes, perhaps a group in one.
struct Part {
  enum Body {
    /// Front to back.
    case shapes([JSON])
    case image(id: JSON)
    case precomposition(id: JSON, width: Int, height: Int)
  }

  let body: Body
  var name: String?

  /// The path of a mask, in the body's coordinates.
  var outline: JSON?

  /// From the inside out. A layer takes the first, and has a parent for each of the others.
  private(set) var placements: [Placement] = []
  var opacity: JSON?

  /// Nil for all.
  var frames: Range<Int>?

  /// At most one, in the coordinates around the part.
  var mattes: [Part] = []
  var invertsMatte: Bool = false

  init(_ body: Body) {
    self.body = body
  }

  /// Nil unless it can be a group.
  var shapes: [JSON]? {
    if case .shapes(let items) = body, outline == nil, mattes.isEmpty { items } else { nil }
  }

  /// About how long it is as text.
  var length: Int {
    let items: [JSON] = if case .shapes(let items) = body { items } else { [] }
    return (items + placements.map(\.json) + [outline, opacity].compactMap { $0 }).reduce(100) { $0 + $1.length }
      + mattes.reduce(0) { $0 + $1.length }
  }

  func placed(by outer: [Placement]) -> Part {
    var part: Part = self
    for next in outer where next.fixed != .identity {
      if let joined = part.placements.last?.followed(by: next) {
        part.placements[part.placements.count - 1] = joined
      } else {
        part.placements.append(next)
      }
    }
    part.mattes = mattes.map { $0.placed(by: outer) }
    return part
  }

  /// The same, with a transform of its own. Parts that then move together share one parent, and its keyframes.
  var anchored: Part {
    var part: Part = self
    if placements.isEmpty { part.placements = [.identity] }
    part.mattes = mattes.map(\.anchored)
    return part
  }

  /// As an item among shapes. A group has no in and out points, so its opacity stands in for them.
  var group: JSON? {
    guard var items = shapes else { return nil }
    let opacities: [JSON] = [opacity, frames.map { Animator.opacity(showing: [$0]) }].compactMap { $0 }
    let depth: Int = max(1, placements.count, opacities.count)
    for level in 0..<depth {
      let placement: Placement = placements.dropFirst(level).first ?? .identity
      let transform: JSON = ["ty": "tr", "o": opacities.dropFirst(level).first ?? .still(100)] + placement.json
      items = [["ty": "gr", "nm": level == depth - 1 ? name.map { JSON($0) } : nil, "it": JSON(items + [transform])]]
    }
    return items[0]
  }
}

extension [Part] {
  /// As the `layers` of a composition. `end` is the first frame that is never shown.
  func layers(endingAt end: Int) -> JSON {
    var (layers, nulls): ([JSON], [JSON]) = ([], [])
    var parents: [[JSON]: Int] = [:]
    var count: Int = 0

    /// The keys of every layer. Its `ind` is then `count`.
    func common(_ placements: ArraySlice<Placement>, opacity: JSON?, frames: Range<Int>?) -> JSON {
      let above: JSON? = parent(placements.dropFirst()).map { JSON($0) }
      count += 1
      return [
        "ind": JSON(count), "parent": above, "ip": JSON(frames?.lowerBound ?? 0), "op": JSON(frames?.upperBound ?? end),
        "st": 0, "sr": 1, "ks": (placements.first ?? .identity).json + ["o": opacity ?? .still(100)],
      ]
    }
    func parent(_ placements: ArraySlice<Placement>) -> Int? {
      guard !placements.isEmpty else { return nil }
      let chain: [JSON] = placements.map(\.json)
      if parents[chain] == nil {
        let null: JSON = ["ty": 3] + common(placements, opacity: nil, frames: nil)
        nulls.append(null)
        parents[chain] = count
      }
      return parents[chain]
    }
    func add(_ part: Part, isMatte: Bool) {
      // The oldest players take the layer above as the matte, and the newest the one that `tp` names.
      for matte in part.mattes { add(matte, isMatte: true) }
      let matting: JSON? = part.mattes.isEmpty ? nil : JSON(count)
      let (type, body): (JSON, JSON) =
        switch part.body {
        case .shapes(let items): (4, ["shapes": JSON(items)])
        case .image(let id): (2, ["refId": id])
        case .precomposition(let id, let width, let height): (0, ["refId": id, "w": JSON(width), "h": JSON(height)])
        }
      let mask: JSON? = part.outline.map {
        ["mode": "a", "inv": JSON(false), "pt": $0, "o": .still(100), "x": .still(0)]
      }
      let head: JSON = [
        "ty": type, "nm": part.name.map { JSON($0) }, "td": isMatte ? JSON(1) : nil,
        "tt": matting == nil ? nil : JSON(part.invertsMatte ? 2 : 1), "tp": matting,
        "hasMask": mask == nil ? nil : JSON(true), "masksProperties": mask.map { JSON([$0]) },
      ]
      layers.append(head + common(part.placements[...], opacity: part.opacity, frames: part.frames) + body)
    }
    for part in reversed() { add(part, isMatte: false) }
    return JSON(layers + nulls)
  }
}
