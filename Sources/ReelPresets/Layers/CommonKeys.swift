import ReelScene
import ReelSchema

extension LayerKey {
  /// The keys of every layer. The frame comes early, because percentages in the others are shares of it.
  static let common: [LayerKey] = [
    LayerKey(Key("type", form: .text, default: "layer", "What the layer draws.")),
    LayerKey("id", \.name, Kind.text.optional, "The name by which overrides find the layer."),
    LayerKey("tag", \.tag, Kind.text.optional, "Pairs the layer with one in the other scene of a `morph`."),
    LayerKey(Key("frame", \.frame, .rect, "`[x, y, width, height]` in the parent. By default, the parent's bounds.")),
    LayerKey(
      Key(
        "anchorPoint", .unitPoint, default: "[0.5, 0.5]", "The point that `position` places and transforms turn about."
      ) { $0.anchor(at: $1) }),
    LayerKey("backgroundColor", \.backgroundColor, .color, default: "transparent", "Fills the rounded bounds."),
    LayerKey("cornerRadius", \.cornerRadius, .length, default: "0", "At most half the shorter side."),
    LayerKey("cornerCurve", \.cornerCurve, .choice("corner curve"), default: "circular", "The shape of the corners."),
    LayerKey(
      "borderWidth", \.borderWidth, .length, default: "0", "The border lies inside the bounds, over the sublayers."),
    LayerKey("borderColor", \.borderColor, .color, default: "black", "The border's color."),
    LayerKey("opacity", \.opacity, .fraction, default: "1", "Fades the finished layer as a whole, with its shadow."),
    LayerKey("hidden", \.isHidden, .boolean, default: "false", "Leaves the layer and its sublayers out."),
    LayerKey("masksToBounds", \.masksToBounds, .boolean, default: "false", "Clips everything to the rounded bounds."),
    LayerKey("invertMask", \.invertsMask, .boolean, default: "false", "Shows the layer where its mask is clear."),
    LayerKey("shadowColor", \.shadowColor, .color, default: "black", "The shadow's color."),
    LayerKey("shadowOpacity", \.shadowOpacity, .fraction, default: "0", "Above 0, the layer casts a shadow."),
    LayerKey("shadowRadius", \.shadowRadius, .length, default: "3", "The blur; its sigma is 0.94 of this."),
    LayerKey("shadowOffset", \.shadowOffset, .offset, default: "[0, -3]", "Where the shadow lies."),
    LayerKey(
      "shadowPath", \.shadowPath, .path, "The shape that casts the shadow. By default, all that the layer draws."),
    LayerKey("transform", \.transform, .transform, "Scales, turns and moves the layer about its anchor point."),
    LayerKey("perspective", \.perspective, .length, "The distance from which the sublayers are seen."),
    LayerKey(
      "doubleSided", \.isDoubleSided, .boolean, default: "true", "If false, the layer vanishes when it faces away."),
    LayerKey(
      "zPosition", \.zPosition, .coordinate, default: "0", "Towards the viewer. Siblings are drawn in order of depth."),
    LayerKey(
      "speed", \.timing.speed, .ratio(0...1000), default: "1", "How fast time runs for the layer and its sublayers."),
    LayerKey("timeOffset", \.timing.timeOffset, .time, default: "0", "Added to the layer's time."),
  ]

  /// The keys that are read last, when the layer's own values are known.
  static let nested: [Key<Layer>] = [
    Key("mask", \.mask, Kind.layer.optional, "A layer whose alpha the finished layer is seen through."),
    Key("sublayers", \.sublayers, Kind.layer.list(), "From back to front."),
    Key("animations", \.animations, Kind.animation.list(), "Later ones override earlier ones."),
  ]
}

extension LayerType {
  package static var commonKeys: [KeyDescription] {
    (LayerKey.common.map(\.field) + LayerKey.nested).map(\.description)
  }
}
