import ReelGraphics
import ReelScene
import ReelSchema

extension LayerType {
  private typealias Entry = (name: String, content: any Reel.LayerContent.Type, make: @Sendable () -> LayerType)

  /// Every type, with its content. A type's tables are built when it is first used.
  private static let registry: [Entry] = [
    ("layer", NoContent.self, { .plain }),
    ("gradient", Reel.Gradient.self, { .gradient }),
    ("shape", Reel.Shape.self, { .shape }),
    ("replicator", Reel.Replicator.self, { .replicator }),
    ("emitter", Reel.Emitter.self, { .emitter }),
    ("hstack", Reel.HStack.self, { .hstack }),
    ("vstack", Reel.VStack.self, { .vstack }),
    ("spacer", Reel.Spacer.self, { .spacer }),
    ("sequence", Reel.SceneSequence.self, { .sequence }),
    ("text", Reel.Text.self, { .text }),
    ("image", Reel.Image.self, { .image }),
    ("video", Reel.Video.self, { .video }),
    ("lottie", Reel.Lottie.self, { .lottie }),
    ("preset", Reel.IncludedPreset.self, { .preset }),
    ("icon", Reel.Icon.self, { .icon }),
    ("device", Reel.Device.self, { .device }),
    ("retroBar", Reel.RetroBar.self, { .retroBar }),
    ("morph", Reel.Morph.self, { .morph }),
    ("pager", Reel.Pager.self, { .pager }),
    ("gallery", Reel.Gallery.self, { .gallery }),
    ("tabs", Reel.Tabs.self, { .tabs }),
  ]

  private struct NoContent: Reel.LayerContent {}

  private static let byName: Vocabulary<Entry> = Vocabulary(registry.map { ($0.name, $0) })

  static let plain: LayerType = LayerType(
    "layer", "A rectangle that holds other layers.", blank: NoContent(), layerKeys: [])

  package static var all: [LayerType] { registry.map { $0.make() } }

  static func named(_ name: String?) -> LayerType { name.flatMap { byName[$0] }?.make() ?? .plain }

  fileprivate static func named(by node: Node?) throws -> LayerType {
    try node.map { try byName.value(named: $0, noun: "layer type").make() } ?? .plain
  }

  static func of(_ content: (any Reel.LayerContent)?, _ context: Lowering) throws -> LayerType {
    guard let content else { return .plain }
    guard let entry = registry.first(where: { $0.content == type(of: content) }) else {
      throw context.problem("\(type(of: content)) is no content that can be drawn; build it from the library's own")
    }
    return entry.make()
  }
}

extension ValueType<Reel.Layer, Layer> {
  /// A layer inside the context's. One that is beyond repair becomes an empty one, once its problem is in the log.
  static let layer: Self = Self(.named("layer")) { node, context in
    context.log.attempt { try LayerType.named(by: node["type"]).decode(node, context) } ?? Reel.Layer()
  } lower: { layer, context in
    try context.count(layers: 1)
    return context.log.attempt { try LayerType.of(layer.content, context).lower(layer, context) }
      ?? Layer(frame: Rect(size: context.size))
  }
}

extension ValueType<[Reel.Layer], [Layer]> {
  static let layers: Self = ValueType<Reel.Layer, Layer>.layer.list { context, index in
    context.slot = context.sublayerSlots.dropFirst(index).first
  }
}
