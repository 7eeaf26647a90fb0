import ReelScene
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

  /// The numbers of each key in which a layer differs from a new one.
  package static func changedValues(of layer: Layer) -> [(name: String, numbers: [Double])] {
    let fresh = Layer(frame: layer.frame)
    return (registry[layer.content?.typeName ?? ""]?() ?? .plain).properties.compactMap { property in
      let numbers: [Double] = property.read(layer).numbers
      return numbers == property.read(fresh).numbers ? nil : (property.name, numbers)
    }
  }

  /// The type that a layer's map names.
  static func of(_ node: Node, _ context: PresetContext) throws -> LayerType {
    guard let name = node["type"] else { return .plain }
    return try Kind(.text) { node, _ in try registry.value(named: node, noun: "layer type")() }.read(name, context)
  }
}
