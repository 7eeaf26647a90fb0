import ReelScene
import ReelSchema

extension Layer {
  /// Takes the plain layers that a component has lowered to, behind the layer's own sublayers.
  mutating func adopt(_ lowered: Layer, alreadyCounted: Int = 0, at node: Node, _ context: PresetContext) throws {
    try context.load.count(layers: lowered.treeCount - alreadyCounted, at: node)
    sublayers.insert(lowered, at: 0)
  }
}
