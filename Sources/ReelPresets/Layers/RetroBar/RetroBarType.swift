import ReelScene
import ReelSchema

extension LayerType {
  static let retroBar: LayerType = LayerType(
    "retroBar", "The glossy progress bar.",
    layerKeys: [LayerKey("borderColor", \.borderColor, .color, "One color, in place of `borderColors`.")],
    settings: RetroBar(), keys: RetroBar.keys
  ) { layer, settings, node, context in
    var bar: RetroBar = settings
    if node["borderColor"] != nil, node["borderColors"] == nil { bar.borderColors = [layer.borderColor] }
    if bar.isIndeterminate { try node.refuse("value", "progress", beside: "indeterminate") }
    try layer.adopt(bar.layer(size: layer.size), alreadyCounted: bar.fill?.treeCount ?? 0, at: node, context)
    layer.cornerRadius = bar.cornerRadius
  }
}
