extension Double {
  /// A decimal number, with one of `units` or none. It may be NaN or infinite.
  package init?(typed text: some StringProtocol, units: [Unit] = []) {
    let word: String = text.trimmed.lowercased()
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
    guard range.contains(number) else {
      let allowed: String = "from \(range.lowerBound.plain) to \(range.upperBound.plain)"
      throw problem("\((text ?? "").quoted) is out of range; use a number \(allowed)")
    }
    return number
  }
}
