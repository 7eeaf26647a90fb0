import ReelScene
import ReelSchema

extension ValueKind where Context == PresetContext, Value == Layer {
  /// A layer inside the context's.
  static let layer: Self = Self(.named("layer")) { node, context in
    try context.load.count(layers: 1, at: node)
    return context.log.attempt { try LayerType.of(node, context).read(node, context) }
      ?? Layer(frame: context.layer.bounds)
  }
}
