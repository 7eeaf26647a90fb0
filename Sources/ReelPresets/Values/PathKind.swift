import ReelGraphics
import ReelSchema

extension ValueKind where Context == PresetContext, Value == Path {
  /// SVG path data, or a list of pieces.
  static let path: Self = Self(.named("path")) { node, context in
    guard node.text == nil else { return try Path(data: node) }
    return try PathPiece.kind.list().read(node.items == nil ? Node(.list([node]), at: node.location) : node, context)
      .reduce(into: Path()) { $1.add(&$0) }
  }
}

extension Path {
  fileprivate init(data node: Node) throws {
    let text: String = try node.text(expecting: "SVG path data, or a list of pieces")
    do {
      try self.init(svg: text)
    } catch {
      throw Problem(error.cause, at: node.location(ofScalar: error.offset))
    }
  }
}
