import ReelGraphics
import ReelSchema

extension ValueKind where Context == PresetContext, Value == Color {
  package static let color: Self = Self(.named("color")) { node, context in
    guard node.entries != nil else { return try Color(node, appearance: context.appearance) }
    let pair: ColorPair = try ColorPair.table.read(node, from: ColorPair(.clear), context)
    return pair[context.appearance]
  }
}
