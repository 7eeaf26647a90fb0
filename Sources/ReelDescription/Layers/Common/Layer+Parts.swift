import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension Layer {
  /// Takes a layer of another size behind its own sublayers, scaled to its bounds.
  mutating func hold(_ canvas: Layer, fittedBy gravity: ContentsGravity) {
    let frame: Rect = gravity.frame(for: canvas.size, in: bounds)
    let fitted: Layer = canvas.with {
      $0.position = frame.center
      $0.transform.scale = Point(frame.width / canvas.size.width, frame.height / canvas.size.height)
    }
    sublayers.insert(fitted, at: 0)
  }

  /// Takes the plain layers that a component has lowered to, behind the layer's own sublayers.
  mutating func adopt(_ lowered: Layer, alreadyCounted: Int = 0, _ context: Lowering) throws {
    try context.count(layers: lowered.treeCount - alreadyCounted)
    if animations.flatMap(\.properties).contains(where: { $0.traits.contains(.resizes) }) {
      context["animations"].report(
        .warning, "its parts are laid out once, and do not follow its size; animate 'transform.scale'")
    }
    sublayers.insert(lowered, at: 0)
  }
}
