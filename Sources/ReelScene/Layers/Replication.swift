import ReelGraphics

/// How a replicator copies its sublayers. It draws nothing of its own.
package struct Replication: LayerContent {
  /// With the original.
  package var count: Int = 1

  /// Applied once more for each copy, about the replicator's centre.
  package var transform: LayerTransform = LayerTransform()
  package var delay: Time = 0
  package var color: Color = .white

  /// Added to `color` once more for each copy.
  package var colorOffset: Color = .clear

  package init() {}

  package var typeName: String { "replicator" }

  package func displayNode(in box: RoundedRect, at time: Time) -> DisplayNode { .empty }

  package func color(ofCopy index: Int) -> Color {
    Color(numbers: zip(color.numbers, colorOffset.numbers).map { $0 + $1 * Double(index) })
  }
}

extension Layer {
  /// The settings of a replicator. Any other layer has its sublayers once.
  package var replication: Replication {
    get { content as? Replication ?? Replication() }
    set { content = newValue }
  }
}
