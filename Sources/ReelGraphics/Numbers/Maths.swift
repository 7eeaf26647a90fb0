import ReelLibc

/// Transcendental functions that give the same bits on every processor.
///
/// The C library's results differ in their last bits with and without fused multiply-add. Rounding to `Float` hides
/// that, and keeps far more precision than a pixel shows.
@usableFromInline
package enum Maths {
  /// These narrow a range to a part in 10^12.
  private static let bisectionSteps: Int = 40

  package static func exponential(_ x: Double) -> Double { roundedToFloat(exp(x)) }

  package static func logarithm(_ x: Double) -> Double { roundedToFloat(log(x)) }

  package static func power(_ base: Double, _ exponent: Double) -> Double { roundedToFloat(pow(base, exponent)) }

  /// The point of the unit circle at an angle; exact at every quarter turn.
  package static func direction(degrees: Double) -> Point {
    switch degrees.truncatingRemainder(dividingBy: 360) {
    case 0: Point(1, 0)
    case 90, -270: Point(0, 1)
    case 180, -180: Point(-1, 0)
    case 270, -90: Point(0, -1)
    case let angle: Point(roundedToFloat(cos(angle * .pi / 180)), roundedToFloat(sin(angle * .pi / 180)))
    }
  }

  /// The angle of a vector, from -180 to 180.
  package static func degrees(of vector: Point) -> Double { roundedToFloat(atan2(vector.y, vector.x) * 180 / .pi) }

  /// From 0 up to 1, and the same for the same seed: one step of SplitMix64. Presets depend on its values.
  package static func noise(seed: UInt64) -> Double {
    let state: UInt64 = seed &+ 0x9E37_79B9_7F4A_7C15
    let mixed: UInt64 = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    let twice: UInt64 = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return Double((twice ^ twice >> 31) >> 11) * 0x1p-53
  }

  /// The last value in `range` that passes `test`, by bisection. The lower bound must pass it.
  package static func lastValue(in range: ClosedRange<Double>, where test: (Double) -> Bool) -> Double {
    var low: Double = range.lowerBound
    var high: Double = range.upperBound
    for _ in 0..<bisectionSteps {
      let middle: Double = (low + high) / 2
      if test(middle) { low = middle } else { high = middle }
    }
    return low
  }

  private static func roundedToFloat(_ x: Double) -> Double { Double(Float(x)) }
}
