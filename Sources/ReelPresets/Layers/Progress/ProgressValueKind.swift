import ReelGraphics
import ReelSchema

extension ValueKind where Context == PresetContext, Value == Double {
  /// From 0 to 1, or a percentage. Any other number is clamped, with a warning.
  static let progressValue: Self = Self(.named("share")) { node, context in
    let value: Double = try node.number(in: .coordinates, units: [.percent], expecting: "a share, such as 0.4 or 40%")
    let clamped: Double = value.clamped(to: 0...1)
    guard clamped != value else { return value }
    let hint: String =
      value > 1 && value <= 100 && node.text?.contains("%") == false ? "; did you mean \(value.plain)%?" : ""
    context.log.report(
      node.problem("progress runs from 0 to 1, so this shows as \(clamped.plain)\(hint)", severity: .warning))
    return clamped
  }
}
