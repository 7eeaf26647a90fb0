import ReelGraphics
import ReelScene
import ReelSchema

extension Reel {
  /// Copies of a layer's sublayers, each moved, delayed and tinted once more than the last, as by `CAReplicatorLayer`.
  public struct Replicator: LayerContent {
    /// With the original.
    public var instanceCount: Int
    /// From one copy to the next, about the replicator's centre.
    public var instanceTransform: Transform
    /// From one copy to the next.
    public var instanceDelay: Time
    /// Multiplies the colors of every copy.
    public var instanceColor: Color = .white
    /// Added to that color's red for each copy.
    public var instanceRedOffset: Double = 0
    /// Added to that color's green for each copy.
    public var instanceGreenOffset: Double = 0
    /// Added to that color's blue for each copy.
    public var instanceBlueOffset: Double = 0
    /// Added to that color's alpha for each copy.
    public var instanceAlphaOffset: Double = 0

    /// Creates a replicator.
    public init(count: Int, transform: Transform = Transform(), delay: Time = 0) {
      instanceCount = count
      instanceTransform = transform
      instanceDelay = delay
    }
  }
}

extension LayerType {
  private static let replicatorKeys: [LayerKey<Reel.Replicator>] = [
    LayerKey(
      "instanceCount", \.instanceCount, .integer(0...1_000_000_000), into: \.replication.count, default: "1",
      "With the original."),
    LayerKey(
      "instanceTransform", \.instanceTransform, .transform, into: \.replication.transform,
      "From one copy to the next, about the replicator's centre."),
    LayerKey(
      "instanceDelay", \.instanceDelay, .time, into: \.replication.delay, default: "0", "From one copy to the next."),
    LayerKey(
      "instanceColor", \.instanceColor, .color, into: \.replication.color, default: "white",
      "Multiplies the colors of every copy."),
    LayerKey(
      "instanceRedOffset", \.instanceRedOffset, .factor, into: \.replication.colorOffset.red, default: "0",
      "Added to that color for each copy."),
    LayerKey(
      "instanceGreenOffset", \.instanceGreenOffset, .factor, into: \.replication.colorOffset.green, default: "0",
      "Likewise."),
    LayerKey(
      "instanceBlueOffset", \.instanceBlueOffset, .factor, into: \.replication.colorOffset.blue, default: "0",
      "Likewise."),
    LayerKey(
      "instanceAlphaOffset", \.instanceAlphaOffset, .factor, into: \.replication.colorOffset.alpha, default: "0",
      "Likewise."),
  ]

  static let replicator: LayerType = LayerType(
    "replicator", "Copies of its sublayers, each moved, delayed and tinted once more than the last.",
    blank: Reel.Replicator(count: 1), layerKeys: replicatorKeys,
    keyPaths: AnimatableKey.parts(
      of: "instanceTransform", \Reel.Replicator.instanceTransform, into: \.replication.transform)
  ) { layer, _, context in
    let once: Int = layer.with { $0.replication.count = min(1, $0.replication.count) }.treeCount
    try context["instanceCount"].count(layers: layer.treeCount - once)
  }
}
