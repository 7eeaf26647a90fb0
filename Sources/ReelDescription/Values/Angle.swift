import ReelKeys
import ReelSchema

extension ValueType<Double, Double> {
  /// In degrees.
  static let angle: Self = Self(.named("angle")) { node, context in
    if let text = node.text, let number = Double(text), looksLikeRadians(number) {
      context.log.report(node.note("angles are in degrees; for radians, write \(text)rad"))
    }
    if let degrees = node.text.flatMap(degreesOfMultipleOfPi) { return try node.checked(degrees, in: .coordinates) }
    return try node.number(in: .coordinates, units: angleUnits, expecting: "an angle, such as 90, 1.5rad or pi/2")
  } lower: {
    try $1.checked($0, in: .coordinates)
  }

  private static let angleUnits: [Unit] = [
    Unit("deg"), Unit("°"), Unit("rad", times: 180 / .pi), Unit("turn", times: 360),
  ]

  /// The names of pi in Swift and C, each before those that it contains.
  private static let namesOfPi: [String] = ["cgfloat.pi", "double.pi", "float.pi", "m_pi", ".pi", "π", "pi"]

  /// Reads radians as code has them: `2pi`, `-pi/2`, `3 * .pi / 4` or `.pi * 2`.
  private static func degreesOfMultipleOfPi(_ text: String) -> Double? {
    let compact: String = text.lowercased().filter { !$0.isWhitespace }
    guard let name = namesOfPi.lazy.compactMap({ compact.firstRange(of: $0) }).first else { return nil }
    var before: Substring = compact[..<name.lowerBound]
    if before.hasSuffix("*") { before.removeLast() }
    let after: Substring = compact[name.upperBound...]
    guard let factor = ["": 1, "+": 1, "-": -1][before] ?? Double(typed: before) else { return nil }
    guard !after.isEmpty else { return 180 * factor }
    guard let operand = Double(typed: after.dropFirst()) else { return nil }
    return switch after.first {
    case "*": 180 * factor * operand
    case "/": 180 * factor / operand
    default: nil
    }
  }

  /// Whether it is a few quarter turns in radians, to two decimals.
  private static func looksLikeRadians(_ number: Double) -> Bool {
    (1...4).contains { abs(abs(number) - Double($0) * .pi / 2) < 0.005 }
  }
}
