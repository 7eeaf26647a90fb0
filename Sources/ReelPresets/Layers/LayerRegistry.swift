import ReelSchema

extension LayerType {
  /// Every type, by its name. A type's tables are built when it is first used.
  private static let registry: Vocabulary<@Sendable () -> LayerType> = Vocabulary([
    ("layer", { .plain }),
    ("gradient", { .gradient }),
    ("shape", { .shape }),
    ("replicator", { .replicator }),
    ("text", { .text }),
    ("image", { .image }),
    ("lottie", { .lottie }),
    ("preset", { .preset }),
    ("retroBar", { .retroBar }),
    ("morph", { .morph }),
    ("pager", { .pager }),
    ("gallery", { .gallery }),
    ("tabs", { .tabs }),
  ])

  package static var all: [LayerType] { registry.names.compactMap { registry[$0]?() } }

  private static let plain: LayerType = LayerType("layer", "A rectangle that holds other layers.", layerKeys: [])

  static func named(_ name: String?) -> LayerType { name.flatMap { registry[$0] }?() ?? .plain }

  /// The type that a layer's map names.
  static func of(_ node: Node, _ context: PresetContext) throws -> LayerType {
    guard let name = node["type"] else { return .plain }
    return try Kind(.text) { node, _ in try registry.value(named: node, noun: "layer type")() }.read(name, context)
  }
}
