import ReelGraphics

/// How far a number may be from the truth. It decides both its digits and its keyframes.
package struct Precision: Sendable {
  private static let maxDecimals: Int = 7

  /// Of an opacity or a colour's channel: about a level.
  package static let level: Precision = Precision(0.005)

  /// Of a length on the canvas, in points.
  package static let canvas: Precision = Precision(0.1)

  package let tolerance: Double

  /// The units of the last digit that make one.
  private let unitsPerOne: Int

  package init(_ tolerance: Double) {
    self.tolerance = tolerance.clamped(to: 1e-9...1e9)
    var units: Int = 1
    // Rounding is off by half a unit, which is left three quarters of the tolerance.
    for _ in 0..<Self.maxDecimals where 0.5 / Double(units) > 0.75 * self.tolerance { units *= 10 }
    unitsPerOne = units
  }

  /// For a number whose error grows by this factor on its way to the picture.
  package func magnified(by factor: Double) -> Precision { Precision(tolerance / factor) }

  /// How many times a length with this precision is enlarged on its way to the canvas.
  package var zoom: Double { Self.canvas.tolerance / tolerance }

  /// For ems, the units to one in which a glyph's points are whole numbers. Its inverse is short in decimals.
  package var glyphGrid: Double { [100, 200, 500, 1000, 2000, 5000].first { $0 * tolerance >= 1 } ?? 10_000 }

  package func units(_ number: Double, rounding rule: FloatingPointRoundingRule = .toNearestOrAwayFromZero) -> Int {
    Int((number.clamped(to: -1e9...1e9) * Double(unitsPerOne)).rounded(rule))
  }

  package func text(_ number: Double) -> String { text(units: units(number)) }

  package func text(_ numbers: [Double]) -> String { numbers.map(text).joined(separator: " ") }

  /// With no zero before the point or at the end.
  package func text(units: Int) -> String {
    let (whole, rest): (Int, Int) = abs(units).quotientAndRemainder(dividingBy: unitsPerOne)
    guard rest > 0 else { return String(units / unitsPerOne) }
    var decimals: Substring = String(unitsPerOne + rest).dropFirst()
    while decimals.last == "0" { decimals.removeLast() }
    return "\(units < 0 ? "-" : "")\(whole == 0 ? "" : String(whole)).\(decimals)"
  }
}
