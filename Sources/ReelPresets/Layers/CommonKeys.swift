import ReelGraphics
import ReelScene
import ReelSchema

extension LayerKey<Reel.Layer> {
  /// The keys of every layer. Those of its place are lowered before all others, whose percentages are shares of its size.
  static let common: [Self] =
    naming + (Expansion.fields() + Placement.fields.map { $0.loweredElsewhere() }).map(Self.init) + looks + effects

  private static let naming: [Self] = [
    Self(Field("type", checkedAs: .node(.text), default: "layer", "What the layer draws.")),
    Self(Field("id", \.id, .text, into: \.name, "The name by which overrides find the layer.")),
    Self(Field("tag", \.tag, .text, into: \.tag, "Pairs the layer with one in the other scene of a `morph`.")),
  ]

  private static let corner: ValueType<Reel.Corner, Corner> = .choice(
    "corner",
    aliases: [
      ("layerMinXMinYCorner", .topLeft), ("layerMaxXMinYCorner", .topRight), ("layerMinXMaxYCorner", .bottomLeft),
      ("layerMaxXMaxYCorner", .bottomRight),
    ])

  private static let looks: [Self] = [
    Self(
      Field(
        "anchorPoint", \.anchorPoint, .unitPoint, default: "[0.5, 0.5]",
        "The point that `position` places and transforms turn about."
      ) { layer, point in
        if point != layer.anchorPoint { layer.anchor(at: point) }
      }),
    Self(
      "backgroundColor", \.backgroundColor, .color, into: \.backgroundColor, default: "transparent",
      "Fills the rounded bounds."),
    Self("cornerRadius", \.cornerRadius, .length, into: \.cornerRadius, default: "0", "At most half the shorter side."),
    Self(
      "cornerCurve", \.cornerCurve, .choice("corner curve"), into: \.cornerCurve, default: "circular",
      "The shape of the corners."),
    Self(
      Field(
        "maskedCorners", \.maskedCorners, corner.list().map(Corners.init), into: \.maskedCorners,
        "The corners that are rounded, for the border, the clip and the shadow too. By default, all.")),
    Self(
      "borderWidth", \.borderWidth, .length, into: \.borderWidth, default: "0",
      "The border lies inside the bounds, over the sublayers."),
    Self("borderColor", \.borderColor, .color, into: \.borderColor, default: "black", "The border's color."),
    Self(
      "opacity", \.opacity, .fraction, into: \.opacity, default: "1",
      "Fades the finished layer as a whole, with its shadow."),
    Self("hidden", \.isHidden, .boolean, into: \.isHidden, default: "false", "Leaves the layer and its sublayers out."),
    Self(
      "masksToBounds", \.masksToBounds, .boolean, into: \.masksToBounds, default: "false",
      "Clips everything to the rounded bounds."),
    Self(
      "invertMask", \.invertsMask, .boolean, into: \.invertsMask, default: "false",
      "Shows the layer where its mask is clear."),
    Self("shadowColor", \.shadowColor, .color, into: \.shadowColor, default: "black", "The shadow's color."),
    Self(
      "shadowOpacity", \.shadowOpacity, .fraction, into: \.shadowOpacity, default: "0",
      "Above 0, the layer casts a shadow."),
    Self(
      "shadowRadius", \.shadowRadius, .length, into: \.shadowRadius, default: "3",
      "The blur; its sigma is 0.94 of this."),
    Self("shadowOffset", \.shadowOffset, .offset, into: \.shadowOffset, default: "[0, -3]", "Where the shadow lies."),
    Self(
      "shadowPath", \.shadowPath, .path, into: \.shadowPath,
      "The shape that casts the shadow. By default, all that the layer draws."),
    Self(
      "transform", \.transform, .transform, into: \.transform,
      "Scales, turns and moves the layer about its anchor point."),
    Self("perspective", \.perspective, .length, into: \.perspective, "The distance from which the sublayers are seen."),
    Self(
      "doubleSided", \.isDoubleSided, .boolean, into: \.isDoubleSided, default: "true",
      "If false, the layer vanishes when it faces away."),
    Self(
      "zPosition", \.zPosition, .coordinate, into: \.zPosition, default: "0",
      "Towards the viewer. Siblings are drawn in order of depth."),
    Self(
      "speed", \.speed, .speed, into: \.timing.speed, default: "1",
      "How fast time runs for the layer and its sublayers."),
    Self("timeOffset", \.timeOffset, .time, into: \.timing.timeOffset, default: "0", "Added to the layer's time."),
    Self(
      Field(
        "appear", \.appear, .cue, "A time, an effect or a map. It is hidden until then, and its own time begins then."
      ) {
        ($0.presence, $0.timing.begin) = (Presence(entrance: $1), $1.begin)
      }),
    Self(
      Field("disappear", \.disappear, .cue, "The same. It is hidden once the effect has ended.") {
        $0.presence = Presence(entrance: $0.presence?.entrance, exit: $1)
      }),
  ]

  /// The keys that lie over the finished layer, with all that its type has made of it.
  static let overlays: [Field<Reel.Layer, Layer>] = [
    Field(
      "touches", \.touches, ValueType.touch.list(count: 0...1000),
      "A finger's dot for each tap and swipe, in its coordinates."
    ) {
      $0.sublayers += $1.map(\.layer)
    },
    Field("zoom", \.zoom, .zoom, "Steps of a camera over its content and sublayers.") { layer, steps in
      layer.zoom(by: try steps.map { [layer] in try $0.step(in: layer) })
    },
  ]

  /// For a type that clips its own parts unless it is told not to.
  static func clipping(_ help: String) -> Self {
    Self("masksToBounds", \.masksToBounds, .boolean, into: \.masksToBounds, help)
  }

  /// The keys that are lowered last, when the layer's own values are known.
  static func nested(animating keys: AnimatableKeys) -> [Field<Reel.Layer, Layer>] {
    [
      Field("mask", \.mask, .layer, into: \.mask, "A layer whose alpha the finished layer is seen through."),
      Field("sublayers", \.sublayers, .layers, into: \.sublayers, "From back to front."),
      Field("stagger", \.stagger, .duration, "Sublayer k runs k times this late, and until then shows its time 0.") {
        layer, step in
        for index in layer.sublayers.indices { layer.sublayers[index].delay(by: step * Time(index)) }
      },
      Field("animations", \.animations, ValueType.animation.list().deferred, "Later ones override earlier ones.") {
        layer, animations in
        layer.animations = try animations.lower { [layer] in $0.animatedLayer = AnimatedLayer(layer, keys: keys) }
        layer.noteLateEntrances(animations.context)
      },
    ]
  }
}
