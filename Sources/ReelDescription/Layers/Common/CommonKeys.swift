import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension LayerKey<Reel.Layer> {
  /// The keys of every layer. Those of its place are lowered before all others, whose percentages are shares of its size.
  ///
  /// A layer has fifty keys and sets few, so only those that differ from a new layer's are lowered.
  static let common: [Self] = (naming + placing + looks + effects).map { $0.skipped(whileAsIn: Reel.Layer()) }

  private static let placing: [Self] = (Field.repeating + Placement.fields.map { $0.decoded(into: \.self) }).map(
    Self.init)

  private static let naming: [Self] = [
    Self(Field("type", checkedAs: .node(.text), default: "layer", help: "What the layer draws.")),
    Self(Field("id", \.id, .text, into: \.name)),
    Self(Field("tag", \.tag, .text, into: \.tag)),
    Self(Field("follow", \.followedID, .text)),
  ]

  private static let corner: ValueType<Reel.Corner, Corner> = .choice(
    "corner",
    aliases: [
      ("layerMinXMinYCorner", .topLeft), ("layerMaxXMinYCorner", .topRight), ("layerMinXMaxYCorner", .bottomLeft),
      ("layerMaxXMaxYCorner", .bottomRight),
    ])

  private static let looks: [Self] = [
    Self(
      Field("anchorPoint", \.anchorPoint, .unitPoint) { layer, point in
        if point != layer.anchorPoint { layer.anchor(at: point) }
      }),
    Self("backgroundColor", \.backgroundColor, .color, into: \.backgroundColor),
    Self("cornerRadius", \.cornerRadius, .length, into: \.cornerRadius),
    Self("cornerCurve", \.cornerCurve, .choice("corner curve"), into: \.cornerCurve),
    Self(
      Field("maskedCorners", \.maskedCorners, corner.list().map(Corners.init), into: \.maskedCorners)),
    Self("borderWidth", \.borderWidth, .length, into: \.borderWidth),
    Self("borderColor", \.borderColor, .color, into: \.borderColor),
    Self("opacity", \.opacity, .fraction, into: \.opacity),
    Self("hidden", \.isHidden, .boolean, into: \.isHidden),
    Self("masksToBounds", \.masksToBounds, .boolean, into: \.masksToBounds),
    Self("invertMask", \.invertsMask, .boolean, into: \.invertsMask),
    Self("shadowColor", \.shadowColor, .color, into: \.shadowColor),
    Self("shadowOpacity", \.shadowOpacity, .fraction, into: \.shadowOpacity),
    Self("shadowRadius", \.shadowRadius, .length, into: \.shadowRadius),
    Self("shadowOffset", \.shadowOffset, .offset, into: \.shadowOffset),
    Self("shadowPath", \.shadowPath, .path, into: \.shadowPath),
    Self("transform", \.transform, .transform, into: \.transform),
    Self("sublayerTransform", \.sublayerTransform, .transform, into: \.sublayerTransform),
    Self("perspective", \.perspective, .length, into: \.perspective),
    Self("doubleSided", \.isDoubleSided, .boolean, into: \.isDoubleSided),
    Self("zPosition", \.zPosition, .coordinate, into: \.zPosition),
    Self("speed", \.speed, .speed, into: \.timing.speed),
    Self("timeOffset", \.timeOffset, .time, into: \.timing.timeOffset),
    Self(
      Field("appear", \.appear, .cue) {
        ($0.presence, $0.timing.begin) = (Presence(entrance: $1), $1.begin)
      }),
    Self(
      Field("disappear", \.disappear, .cue) {
        $0.presence = Presence(entrance: $0.presence?.entrance, exit: $1)
      }),
  ]

  /// The keys that lie over the finished layer, with all that its type has made of it.
  static let overlays: [Field<Reel.Layer, Layer>] = [
    Field("touches", \.touches, ValueType.touch.list(count: 0...1000)) {
      $0.sublayers += $1.map(\.layer)
    },
    Field("zoom", \.zoom, .zoom) { layer, steps in
      layer.zoom(by: try steps.map { [layer] in try $0.step(in: layer) })
    },
  ]

  /// For a type that clips its own parts unless it is told not to.
  static func clipping(_ help: String) -> Self {
    Self(Field("masksToBounds", \.masksToBounds, .boolean, into: \.masksToBounds, help: help).withoutDefault)
  }

  /// The keys that are lowered last, when the layer's own values are known.
  static let nested: [Field<Reel.Layer, Layer>] = [
    Field("mask", \.mask, .layer, into: \.mask),
    Field("sublayers", \.sublayers, .layers, into: \.sublayers),
    Field("stagger", \.stagger, .duration) { layer, step in
      for index in layer.sublayers.indices { layer.sublayers[index].delay(by: step * Time(index)) }
    },
    animations,
  ].map { $0.skipped(whileAsIn: Reel.Layer()) }

  private static let animations: Field<Reel.Layer, Layer> = {
    let list: ValueType<[Reel.Animation], [Animation]> = ValueType.animation.list()
    return Field("animations", \.animations, form: list.form) {
      $0.animations = try list.decode($1, $2)
    } lower: { written, layer, outer in
      let keys: AnimatableKeys = written.type.animatableKeys
      let context: Lowering = outer["animations"].with { [layer] in
        $0.animating.layer = AnimatedLayer(layer, keys: keys)
      }
      layer.animations = try list.lower(written.animations, context)
      layer.noteLateEntrances(among: keys, context)
    }
  }()
}

extension Field {
  /// The keys of a repeat, for the schema and the reference. None is left by the time a map is decoded.
  package static var repeating: [Field] {
    func field(_ name: String, _ form: Form, _ help: String) -> Field {
      let type = ValueType<Node, Node>(form) { node, _ in
        throw node.problem(
          ["as", "defaults"].contains(name)
            ? "\(name.quoted) goes with a 'forEach'" : "\(name.quoted) is not read in data")
      }
      return Field(name, checkedAs: type, help: help)
    }
    return [
      field(
        "forEach", .oneOf([.integer(0...Load.maxLayers), .list(.anything, count: 0...Int.max)]),
        "A list or a count. Repeats this, with the variables `item` and `index`."),
      field("as", .text, "Renames them: `row` gives `row` and `rowIndex`."),
      field(
        "defaults", .dictionary(.anything), "The keys that an item may have, with values for those that it leaves out."),
      field("if", .anything, "Leaves this out where the value is false, 0, empty or missing."),
    ]
  }
}
