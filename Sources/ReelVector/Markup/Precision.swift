import ReelGraphics

/// How far a number may be from the truth. It decides both its digits and its keyframes.
struct Precision {
  private static let maxDecimals: Int = 7

  /// Of an opacity or a colour's channel: about a level.
  static let level: Precision = Precision(0.005)

  /// Of a length on the canvas, in points.
  static let canvas: Precision = Precision(0.1)

  let tolerance: Double

  /// The units of the last digit that make one.
  private let unitsPerOne: Int

  init(_ tolerance: Double) {
    self.tolerance = tolerance.clamped(to: 1e-9...1e9)
    var units: Int = 1
    // Rounding is off by half a unit, which is left three quarters of the tolerance.
    for _ in 0..<Self.maxDecimals where 0.5 / Double(units) > 0.75 * self.tolerance { units *= 10 }
    unitsPerOne = units
  }

  /// For a number whose error grows by this factor on its way to the picture.
  func magnified(by factor: Double) -> Precision { Precision(tolerance / factor) }

  func units(_ number: Double, rounding rule: FloatingPointRoundingRule = .toNearestOrAwayFromZero) -> Int {
    Int((number.clamped(to: -1e9...1e9) * Double(unitsPerOne)).rounded(rule))
  }

  func text(_ number: Double) -> String { text(units: units(number)) }

  func text(_ numbers: [Double]) -> String { numbers.map(text).joined(separator: " ") }

  /// With no zero before the point or at the end.
  func text(units: Int) -> String {
    let (whole, rest): (Int, Int) = abs(units).quotientAndRemainder(dividingBy: unitsPerOne)
    guard rest > 0 else { return String(units / unitsPerOne) }
    var decimals: Substring = String(unitsPerOne + rest).dropFirst()
    while decimals.last == "0" { decimals.removeLast() }
    return "\(units < 0 ? "-" : "")\(whole == 0 ? "" : String(whole)).\(decimals)"
  }
}
