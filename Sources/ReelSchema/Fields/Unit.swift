/// A suffix that a number may carry.
package struct Unit: Sendable {
  package let suffix: String
  private let multiplier: Double
  private let divisor: Double

  /// Dividing, where a unit is smaller, makes `40%` the very same number as `0.4`.
  package init(_ suffix: String, times multiplier: Double = 1, dividedBy divisor: Double = 1) {
    self.suffix = suffix
    self.multiplier = multiplier
    self.divisor = divisor
  }

  package static let percent: Unit = Unit("%", dividedBy: 100)

  func convert(_ number: Double) -> Double {
    // Moving the decimal point in the text avoids the second rounding that a division would add.
    divisor == 1 ? number * multiplier : Double("\(number)e-\(String(Int(divisor)).count - 1)") ?? number / divisor
  }
}
