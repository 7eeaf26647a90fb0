import ReelSchema

extension ValueKind where Context == PresetContext, Value == Double {
  /// In degrees.
  static let angle: Self = Self(.named("angle")) { node, context in
    if let text = node.text, let number = Double(text), Self.looksLikeRadians(number) {
      context.log.report(node.note("angles are in degrees; for radians, write \(text)rad"))
    }
    if let turns = ["pi": 0.5, "-pi": -0.5][node.text ?? ""] { return 360 * turns }
    let units: [Unit] = [
      Unit("deg"), Unit("°"), Unit("rad", times: 180 / .pi), Unit("pi", times: 180), Unit("turn", times: 360),
    ]
    return try node.number(in: .coordinates, units: units, expecting: "an angle, such as 90, 1.5rad or 2pi")
  }

  /// Whether it is a few quarter turns in radians, to two decimals.
  private static func looksLikeRadians(_ number: Double) -> Bool {
    (1...4).contains { abs(abs(number) - Double($0) * .pi / 2) < 0.005 }
  }
}
