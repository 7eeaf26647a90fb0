extension Comparable {
  /// The nearest value in `range`. A NaN gives the lower bound.
  @inlinable package func clamped(to range: ClosedRange<Self>) -> Self {
    self > range.lowerBound ? (self < range.upperBound ? self : range.upperBound) : range.lowerBound
  }
}

extension Int {
  /// Small enough that the area of a rectangle between two such coordinates fits an `Int`.
  @inlinable static var saturation: Double { 1e9 }

  /// Rounds towards zero and never traps: the result is kept within a billion of zero.
  @inlinable package init(saturating value: Double) {
    self = Int(value.clamped(to: -Self.saturation...Self.saturation))
  }

  /// The digits of a number that is not negative, with zeros in front to make at least `count`.
  package func digits(atLeast count: Int, radix: Int = 10) -> String {
    let digits = String(self, radix: radix, uppercase: true)
    return String(repeating: "0", count: Swift.max(0, count - digits.count)) + digits
  }
}

extension Float {
  /// 2^23, at which a step of the significand is 1. Adding it to a small number that is not negative rounds that, and
  /// leaves the integer in the sum's low bits. Unlike `Int(_:)` this cannot trap, so loops that use it are vectorised.
  @inlinable package static var roundingBias: Float { 0x1p23 }
}

extension Double {
  /// 1.5 x 2^52, which does for a `Double` of either sign what `Float.roundingBias` does.
  @inlinable package static var roundingBias: Double { 0x1.8p52 }

  /// The value a share `t` of the way to `other`; exact at both ends.
  @inlinable package func blended(with other: Double, by t: Double) -> Double {
    t == 1 ? other : self + (other - self) * t
  }
}

extension Maths {
  /// Of two numbers that are not negative.
  @inlinable package static func greatestCommonDivisor<Number: BinaryInteger>(_ a: Number, _ b: Number) -> Number {
    b == 0 ? a : greatestCommonDivisor(b, a % b)
  }
}
