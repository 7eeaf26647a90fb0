import ReelGraphics
import ReelScene
import ReelSchema

extension ValueKind where Context == PresetContext, Value == LayerTransform {
  static let transform: Self = Self(.named("transform")) {
    try LayerTransform.table.read($0, from: LayerTransform(), $1)
  }
  /// Added part by part, so a scale that is left out is 0.
  static let transformChange: Self = Self(transform.form) { node, context in
    var nothing = LayerTransform()
    nothing.scale = .zero
    return try LayerTransform.table.read(node, from: nothing, context)
  }
}

extension ValueKind where Context == PresetContext, Value == Point {
  /// One factor for both axes, or one for each.
  static let scale: Self = Self(.oneOf([Kind.factor.form, unitPoint.form])) { node, context in
    try (node.items == nil ? Kind.factor.map { Point($0, $0) } : unitPoint).read(node, context)
  }
}

extension LayerTransform {
  static let table: Keys<LayerTransform> = Keys(
    "a transform",
    [
      Key("scale", \.scale, .scale, default: "1", "One factor, or one for each axis. It is applied first."),
      Key("rotateX", \.rotationX, .angle, default: "0", "A positive angle sends the top edge away."),
      Key("rotateY", \.rotationY, .angle, default: "0", "A positive angle sends the right edge away."),
      Key("rotate", \.rotation, .angle, default: "0", "A positive angle turns clockwise."),
      Key("translate", Kind.coordinate.list(count: 2...3), "`[x, y]` or `[x, y, z]`. It is applied last.") {
        $0.translation = Point($1[0], $1[1])
        $0.depth = $1.count > 2 ? $1[2] : 0
      },
    ])
}
