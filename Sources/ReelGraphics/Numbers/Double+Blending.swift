extension Double {
  /// The value a share `t` of the way to `other`; exact at both ends.
  @inlinable package func blended(with other: Double, by t: Double) -> Double {
    t == 1 ? other : self + (other - self) * t
  }
}
