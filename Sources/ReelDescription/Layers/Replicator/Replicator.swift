import ReelGraphics
import ReelKeys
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

extension Reel.Replicator: LayerKind {
  static let type: LayerType = LayerType(blank: Self(count: 1))

  static let layerKeys: [LayerKey<Self>] = [
    LayerKey("instanceCount", \.instanceCount, .integer(0...1_000_000_000), into: \.replication.count),
    LayerKey("instanceTransform", \.instanceTransform, .transform, into: \.replication.transform),
    LayerKey("instanceDelay", \.instanceDelay, .time, into: \.replication.delay),
    LayerKey("instanceColor", \.instanceColor, .color, into: \.replication.color),
    LayerKey("instanceRedOffset", \.instanceRedOffset, .factor, into: \.replication.colorOffset.red),
    LayerKey("instanceGreenOffset", \.instanceGreenOffset, .factor, into: \.replication.colorOffset.green),
    LayerKey("instanceBlueOffset", \.instanceBlueOffset, .factor, into: \.replication.colorOffset.blue),
    LayerKey("instanceAlphaOffset", \.instanceAlphaOffset, .factor, into: \.replication.colorOffset.alpha),
  ]

  static let keyPaths: [AnimatableKey] = AnimatableKey.parts(
    of: "instanceTransform", \Reel.Replicator.instanceTransform, into: \.replication.transform)

  func finish(_ layer: inout Layer, _: Void, of written: Reel.Layer, _ context: Lowering) throws {
    let once: Int = layer.with { $0.replication.count = min(1, $0.replication.count) }.treeCount
    try context["instanceCount"].count(layers: layer.treeCount - once)
  }
}
