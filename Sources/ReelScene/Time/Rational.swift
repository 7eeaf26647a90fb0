import ReelGraphics

/// Seconds, exactly.
package typealias Time = Rational

/// An exact fraction. Arithmetic never traps: a result too long for 62 bits becomes the nearest billionth.
package struct Rational: Hashable, Comparable, Sendable, ExpressibleByIntegerLiteral {
  package let numerator: Int

  /// Positive, and without a factor in common with the numerator.
  package let denominator: Int

  /// Below this, the sum of two products of parts fits an `Int128`, and a part can be negated.
  private static let largest: Int = 1 << 62
  private static let billion: Int = 1_000_000_000

  /// Round numbers below `largest`, for a whole number and for a count of billionths.
  private static let wholeRange: ClosedRange<Double> = -1e18...1e18
  private static let largestInBillionths: Double = 4e9

  package init(integerLiteral value: Int) { (numerator, denominator) = (value, 1) }

  /// A denominator of zero gives zero.
  package init(_ numerator: Int, over denominator: Int = 1) {
    self.init(wide: Int128(numerator), over: Int128(denominator))
  }

  /// The nearest billionth, so a short decimal comes back exactly.
  package init(approximating value: Double) {
    let bounded: Double = value.clamped(to: Self.wholeRange)
    self.init(wide: Int128((bounded * Double(Self.billion)).rounded()), over: Int128(Self.billion))
  }

  private init(wide top: Int128, over bottom: Int128) {
    guard bottom != 0 else {
      numerator = 0
      denominator = 1
      return
    }
    if top.magnitude < Self.largest, bottom.magnitude < Self.largest {
      // Nearly all numbers are short, and divide many times faster as such.
      let (short, divisor): (Int, Int) = (Int(truncatingIfNeeded: top), Int(truncatingIfNeeded: bottom))
      let common: Int = Int(Maths.greatestCommonDivisor(short.magnitude, divisor.magnitude)) * divisor.signum()
      (numerator, denominator) = common == 1 ? (short, divisor) : (short / common, divisor / common)
      return
    }
    let common: Int128 = Int128(Maths.greatestCommonDivisor(top.magnitude, bottom.magnitude)) * bottom.signum()
    let reducedTop: Int128 = top / common
    let reducedBottom: Int128 = bottom / common
    if reducedTop.magnitude < Self.largest, reducedBottom < Self.largest {
      numerator = Int(reducedTop)
      denominator = Int(reducedBottom)
    } else {
      let value: Double = Double(reducedTop) / Double(reducedBottom)
      self =
        abs(value) < Self.largestInBillionths
        ? Rational(approximating: value) : Rational(Int(value.clamped(to: Self.wholeRange)))
    }
  }

  package var value: Double { Double(numerator) / Double(denominator) }

  var roundedDown: Int { numerator / denominator - (numerator % denominator < 0 ? 1 : 0) }
  package var roundedUp: Int { -(0 - self).roundedDown }

  /// Halves go up.
  package var rounded: Int { (self + Rational(1, over: 2)).roundedDown }

  /// What is left after whole periods: at least 0, and less than `period`.
  package func wrapped(into period: Rational) -> Rational {
    if numerator >= 0, self < period { return self }
    let divisor: Int128 = Int128(period.numerator) * Int128(denominator)
    guard divisor > 0 else { return 0 }
    let rest: Int128 = Int128(numerator) * Int128(period.denominator) % divisor
    return Rational(wide: rest < 0 ? rest + divisor : rest, over: Int128(denominator) * Int128(period.denominator))
  }

  /// The least positive number that is a whole multiple of both.
  func leastCommonMultiple(with other: Rational) -> Rational { self * Rational((self / other).denominator) }

  package static func + (a: Rational, b: Rational) -> Rational { a.adding(b, sign: 1) }

  package static func - (a: Rational, b: Rational) -> Rational { a.adding(b, sign: -1) }

  package static func * (a: Rational, b: Rational) -> Rational {
    b == 1 ? a : Rational(wide: product(a.numerator, b.numerator), over: product(a.denominator, b.denominator))
  }

  package static func / (a: Rational, b: Rational) -> Rational {
    Rational(wide: product(a.numerator, b.denominator), over: product(a.denominator, b.numerator))
  }

  package static func < (a: Rational, b: Rational) -> Bool {
    product(a.numerator, b.denominator) < product(b.numerator, a.denominator)
  }

  private func adding(_ other: Rational, sign: Int) -> Rational {
    guard other.numerator != 0 else { return self }
    return Rational(
      wide: Self.product(numerator, other.denominator) + Self.product(sign * other.numerator, denominator),
      over: Self.product(denominator, other.denominator))
  }

  private static func product(_ a: Int, _ b: Int) -> Int128 { Int128(a) &* Int128(b) }
}
