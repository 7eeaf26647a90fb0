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

extension Double {
  /// A decimal number, with one of `units` or none. It may be NaN or infinite.
  package init?(typed text: some StringProtocol, units: [Unit] = []) {
    let typed = String(text)
    if typed.utf8.allSatisfy({ (UInt8(ascii: "-")...UInt8(ascii: "9")).contains($0) }), let number = Double(typed) {
      self = number
      return
    }
    let word: String = typed.trimmed.lowercased()
    let unit: Unit? = units.first { word.hasSuffix($0.suffix) }
    var digits: Substring = word.dropLast(unit?.suffix.count ?? 0).trimmed
    if [".nan", ".inf", "-.inf", "+.inf"].contains(digits) { digits = "nan" }
    guard !digits.contains("x"), !digits.contains("\0"), let number = Double(digits) else { return nil }
    self = unit?.convert(number) ?? number
  }
}

extension Node {
  /// A finite number inside `range`.
  package func number(
    in range: ClosedRange<Double>, units: [Unit] = [], expecting expected: String = "a number"
  ) throws -> Double {
    let text: String = try text(expecting: expected)
    if let number = Double(typed: text, units: units) { return try checked(number, in: range) }
    let withPoint: String = String(text.map { $0 == "," ? "." : $0 })
    guard Double(typed: withPoint, units: units) != nil else { throw mismatch(expecting: expected) }
    throw problem("a number has no comma; for a decimal write \(withPoint.printable)")
  }

  /// The number that this node gave, if it is inside `range`.
  package func checked(_ number: Double, in range: ClosedRange<Double>) throws -> Double {
    guard range.contains(number) else { throw problem(range.refusal(of: (text ?? "").quoted)) }
    return number
  }
}

extension ClosedRange<Double> {
  /// What is said of a number that lies outside.
  package func refusal(of number: String) -> String {
    "\(number) is out of range; use a number from \(lowerBound.plain) to \(upperBound.plain)"
  }
}
