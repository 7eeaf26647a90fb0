import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension LayerType {
  /// Every value of `type`.
  private static let registry: [(name: String, value: any LayerKind.Type)] = [
    ("layer", NoContent.self),
    ("gradient", Reel.Gradient.self),
    ("shape", Reel.Shape.self),
    ("replicator", Reel.Replicator.self),
    ("emitter", Reel.Emitter.self),
    ("hstack", Reel.HStack.self),
    ("vstack", Reel.VStack.self),
    ("spacer", Reel.Spacer.self),
    ("sequence", Reel.SceneSequence.self),
    ("text", Reel.Text.self),
    ("image", Reel.Image.self),
    ("video", Reel.Video.self),
    ("lottie", Reel.Lottie.self),
    ("preset", Reel.IncludedPreset.self),
    ("icon", Reel.Icon.self),
    ("device", Reel.Device.self),
    ("retroBar", Reel.RetroBar.self),
    ("morph", Reel.Morph.self),
    ("pager", Reel.Pager.self),
    ("gallery", Reel.Gallery.self),
    ("tabs", Reel.Tabs.self),
  ]

  private static let byName: Vocabulary<any LayerKind.Type> = Vocabulary(registry)

  package static var plain: LayerType { NoContent.type }
  package static var all: [LayerType] { registry.map { $0.value.type } }

  static func name(of kind: any LayerKind.Type) -> String { registry.first { $0.value == kind }?.name ?? "\(kind)" }

  static func named(_ name: String?) -> LayerType { name.flatMap { byName[$0] }?.type ?? plain }

  fileprivate static func named(by node: Node?) throws -> LayerType {
    try node.map { try byName.value(named: $0, noun: "layer type").type } ?? plain
  }
}

/// That of a plain layer.
private struct NoContent: LayerKind {
  static let type: LayerType = LayerType(blank: Self())
}

extension Reel.Layer {
  var type: LayerType {
    func type<Content: Reel.LayerContent>(of _: Content) -> LayerType { Content._seal.type }
    return content.map { type(of: $0) } ?? .plain
  }
}

extension ValueType<Reel.Layer, Layer> {
  /// A layer inside the context's. One that is beyond repair becomes an empty one, once its problem is in the log.
  static let layer: Self = Self(.named("layer")) { node, context in
    context.log.attempt { try LayerType.named(by: node["type"]).decode(node, context) } ?? Reel.Layer()
  } lower: { layer, context in
    try context.count(layers: 1)
    return context.log.attempt { try layer.type.lower(layer, context) }
      ?? Layer(frame: Rect(size: context.size))
  }
}

extension ValueType<[Reel.Layer], [Layer]> {
  static let layers: Self = ValueType<Reel.Layer, Layer>.layer.list { context, index in
    context.layout.slot = context.layout.sublayerSlots.dropFirst(index).first
  }
}
