import ReelScene
import ReelSchema

extension Layer {
  /// Takes the plain layers that a component has lowered to, behind the layer's own sublayers.
  mutating func adopt(_ lowered: Layer, alreadyCounted: Int = 0, at node: Node, _ context: PresetContext) throws {
    try context.load.count(layers: lowered.treeCount - alreadyCounted, at: node)
    if animations.flatMap(\.propertyNames).contains(where: { $0 == "frame" || $0.hasPrefix("bounds.size") }) {
      let message: String = "its parts are laid out once, and do not follow its size; animate 'transform.scale'"
      context.log.report((node["animations"] ?? node).note(message))
    }
    sublayers.insert(lowered, at: 0)
  }
}
