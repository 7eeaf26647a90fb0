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
