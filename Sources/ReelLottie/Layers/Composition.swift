import ReelGraphics
import ReelScene

/// One list of layers, with the parents and mattes that tie them together.
struct Composition {
  /// Of parents, and of mattes that have mattes.
  private static let maxChainLength: Int = 256
  private static let maxMatteDepth: Int = 8

  /// By the values of `bm`.
  private static let blendModes: [BlendMode] = [
    .normal, .multiply, .screen, .overlay, .darken, .lighten, .colorDodge, .colorBurn, .hardLight, .softLight,
    .difference,
    .exclusion, .hue, .saturation, .color, .luminosity, .plusLighter,
  ]

  /// From front to back.
  private let list: [JSONValue]
  private let size: Size
  private let outer: Reading

  /// The place in the list of each `ind`.
  private let places: [Int: Int]
  private var placements: [Int: Placement] = [:]

  init(_ list: [JSONValue], size: Size, _ reading: Reading) throws {
    self.list = list
    self.size = size
    outer = reading
    places = Dictionary(try list.indices.compactMap { place in try list[place].integer("ind").map { ($0, place) } }) {
      first, _ in first
    }
  }

  /// From back to front.
  mutating func layers() throws -> [Layer] {
    try list.indices.reversed().compactMap { place in
      // Old files do not mark a matte, which is then the layer before the one that has it.
      let next: JSONValue? = list.dropFirst(place + 1).first
      let isMatte: Bool = list[place].flag("td") || next?.flag("tt") == true && next?["tp"] == nil
      return try isMatte || list[place].flag("hd") ? nil : layer(at: place, matteDepth: 0)
    }
  }

  /// Nil for one that never draws anything.
  private mutating func layer(at place: Int, matteDepth: Int) throws -> Layer? {
    let json: JSONValue = list[place]
    let reading: Reading = outer.inside(layer: json.name)
    let (start, end): (Double, Double) = (try json.number("ip", or: -.infinity), try json.number("op", or: .infinity))
    guard start < end, json["ks"]?["o"]?["k"]?.number != 0 || json["ks"]?["o"]?["sid"] != nil,
      var content = try LayerContents.layer(of: json, in: size, reading)
    else { return nil }
    try reading.lowering.count(layers: 1)
    if let mask = try Masks(json.objects("masksProperties"), reading)?.layer {
      content = content.mask == nil ? content.with { $0.mask = mask } : Layer.holding(content).with { $0.mask = mask }
    }
    content = try Effects.applying(to: content, from: json, reading)

    let chain: [Placement] = try ancestry(of: place)
    let fixed: Transform? = chain.allSatisfy(\.isStill) ? Self.transform(of: chain, at: 0) : nil
    var placed: Layer = Layer.holding(content).driven(byTime: { layer, time in
      let frame: Double = time.value
      layer.isHidden = frame < start || frame >= end
      guard !layer.isHidden else { return }
      layer.opacity = chain[0].opacity.share(at: frame)
      layer.statedTransform = fixed ?? Self.transform(of: chain, at: frame)
    })
    placed.name = json.name.isEmpty ? nil : json.name
    if let kind = try json.integer("tt"), (1...4).contains(kind) {
      placed = try matting(placed, at: place, isLuma: kind > 2, isInverted: kind % 2 == 0, depth: matteDepth)
    }
    placed.effects.blendMode = Self.blendModes.dropFirst(max(0, try json.integer("bm") ?? 0)).first ?? .normal
    return placed
  }

  private mutating func matting(_ content: Layer, at place: Int, isLuma: Bool, isInverted: Bool, depth: Int) throws
    -> Layer
  {
    guard let source = try list[place].integer("tp").map({ places[$0] }) ?? place - 1, source >= 0 else {
      return content
    }
    guard depth < Self.maxMatteDepth else {
      throw list[place].failure("its mattes go round in a circle, or are too many")
    }
    var matte: Layer = try layer(at: source, matteDepth: depth + 1) ?? Layer(frame: Rect(size: .zero))
    if isLuma { matte = Layer.holding(matte).with { $0.effects.filters = [.luminanceToAlpha] } }
    return Layer.holding(content).with { ($0.mask, $0.invertsMask) = (matte, isInverted) }
  }

  /// The layer's own placement, and then its parents'.
  private mutating func ancestry(of place: Int) throws -> [Placement] {
    var chain: [Placement] = []
    var next: Int? = place
    while let current = next {
      let json: JSONValue = list[current]
      guard chain.count < Self.maxChainLength else {
        throw list[place].failure("its parents go round in a circle, or are too many")
      }
      let own: Placement =
        try placements[current] ?? Placement(json["ks"], followsRoute: json.flag("ao"), outer.inside(layer: json.name))
      placements[current] = own
      chain.append(own)
      next = try json.integer("parent").flatMap { places[$0] }
    }
    return chain
  }

  private static func transform(of chain: [Placement], at frame: Double) -> Transform {
    chain.dropFirst().reduce(chain[0].transform(at: frame)) { $0.followed(by: $1.transform(at: frame)) }
  }
}

extension Layer {
  /// A parent with the same coordinates.
  static func holding(_ content: Layer) -> Layer { Layer(frame: Rect(size: .zero), sublayers: [content]) }

  /// A layer of what `draw` gives for each frame.
  static func drawing(as type: String, isStill: Bool, _ draw: @escaping @Sendable (Double) -> DisplayNode) -> Layer {
    let blank = Layer(frame: Rect(size: .zero))
    return isStill
      ? blank.with { $0.content = Drawing(draw(0), as: type) }
      : blank.driven(byTime: { $0.content = Drawing(draw($1.value), as: type) })
  }
}
