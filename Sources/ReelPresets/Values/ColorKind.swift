import ReelGraphics
import ReelSchema

extension ValueKind where Context == PresetContext, Value == Color {
  package static let color: Self = Self(.named("color")) { node, context in
    guard node.entries != nil else {
      if node.hasUnitChannels {
        context.log.report(node.note("the channels of rgb() run to 255; for shares, write 20%"))
      }
      return try Color(node, appearance: context.appearance)
    }
    let pair: ColorPair = try ColorPair.table.read(node, from: ColorPair(.clear), context)
    return pair[context.appearance]
  }
}

extension Node {
  /// Whether it is `rgb()` with channels from 0 to 1, as `UIColor` has them.
  fileprivate var hasUnitChannels: Bool {
    guard let (name, arguments) = call, name.hasPrefix("rgb") else { return false }
    let channels: [Double] = arguments.prefix(3).map { $0.text.flatMap { Double($0) } ?? .infinity }
    return channels.allSatisfy { $0 <= 1 } && channels.contains { $0 > 0 && $0 < 1 }
  }
}
