#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Transcendental functions that give the same bits on every processor.
///
/// The C library's results differ in their last bits with and without fused multiply-add. Rounding to `Float` hides
/// that, and keeps far more precision than a pixel shows.
package enum Maths {
  package static func exponential(_ x: Double) -> Double { settled(exp(x)) }

  package static func logarithm(_ x: Double) -> Double { settled(log(x)) }

  package static func power(_ base: Double, _ exponent: Double) -> Double { settled(pow(base, exponent)) }

  /// The point of the unit circle at an angle; exact at every quarter turn.
  package static func direction(degrees: Double) -> Point {
    switch degrees.truncatingRemainder(dividingBy: 360) {
    case 0: Point(1, 0)
    case 90, -270: Point(0, 1)
    case 180, -180: Point(-1, 0)
    case 270, -90: Point(0, -1)
    case let angle: Point(settled(cos(angle * .pi / 180)), settled(sin(angle * .pi / 180)))
    }
  }

  /// The angle of a vector, from -180 to 180.
  package static func degrees(of vector: Point) -> Double { settled(atan2(vector.y, vector.x) * 180 / .pi) }

  private static func settled(_ x: Double) -> Double { Double(Float(x)) }
}

extension Comparable {
  /// The nearest value in `range`. A NaN gives the lower bound.
  @inlinable package func clamped(to range: ClosedRange<Self>) -> Self {
    self > range.lowerBound ? (self < range.upperBound ? self : range.upperBound) : range.lowerBound
  }
}

extension Double {
  /// The value a share `t` of the way to `other`; exact at both ends.
  @inlinable package func blended(with other: Double, by t: Double) -> Double {
    t == 1 ? other : self + (other - self) * t
  }
}

extension Int {
  /// Rounds towards zero and never traps: the result is kept within a billion of zero.
  @inlinable package init(saturating value: Double) { self = Int(value.clamped(to: -1e9...1e9)) }
}
