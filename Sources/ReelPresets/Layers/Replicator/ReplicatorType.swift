import ReelGraphics
import ReelScene
import ReelSchema

extension LayerType {
  static let replicator: LayerType = LayerType(
    "replicator", "Copies of its sublayers, each moved, delayed and tinted once more than the last.",
    layerKeys: [
      LayerKey("instanceCount", \.replication.count, .integer(0...1_000_000_000), default: "1", "With the original."),
      LayerKey(
        "instanceTransform", \.replication.transform, .transform,
        "From one copy to the next, about the replicator's centre."),
      LayerKey("instanceDelay", \.replication.delay, .time, default: "0", "From one copy to the next."),
      LayerKey("instanceColor", \.replication.color, .color, default: "white", "Multiplies the colors of every copy."),
      LayerKey(
        "instanceRedOffset", \.replication.colorOffset.red, .factor, default: "0",
        "Added to that color for each copy."),
      LayerKey("instanceGreenOffset", \.replication.colorOffset.green, .factor, default: "0", "Likewise."),
      LayerKey("instanceBlueOffset", \.replication.colorOffset.blue, .factor, default: "0", "Likewise."),
      LayerKey("instanceAlphaOffset", \.replication.colorOffset.alpha, .factor, default: "0", "Likewise."),
    ], keyPaths: AnimatableKey.parts(of: "instanceTransform", \.replication.transform)
  ) { layer, node, context in
    layer.content = layer.replication
    let once: Int = layer.with { $0.replication.count = min(1, $0.replication.count) }.treeCount
    try context.load.count(layers: layer.treeCount - once, at: node["instanceCount"] ?? node)
  }
}
