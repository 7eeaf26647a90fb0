extension Comparable {
  /// The nearest value in `range`. A NaN gives the lower bound.
  @inlinable package func clamped(to range: ClosedRange<Self>) -> Self {
    self > range.lowerBound ? (self < range.upperBound ? self : range.upperBound) : range.lowerBound
  }
}

extension Int {
  /// Rounds towards zero and never traps: the result is kept within a billion of zero.
  @inlinable package init(saturating value: Double) { self = Int(value.clamped(to: -1e9...1e9)) }
}

extension Double {
  /// The value a share `t` of the way to `other`; exact at both ends.
  @inlinable package func blended(with other: Double, by t: Double) -> Double {
    t == 1 ? other : self + (other - self) * t
  }
}

extension Int {
  /// The digits of a number that is not negative, with zeros in front to make at least `count`.
  package func digits(atLeast count: Int, radix: Int = 10) -> String {
    let digits = String(self, radix: radix, uppercase: true)
    return String(repeating: "0", count: Swift.max(0, count - digits.count)) + digits
  }
}
