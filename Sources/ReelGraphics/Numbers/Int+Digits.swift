extension Int {
  /// The digits of a number that is not negative, with zeros in front to make at least `count`.
  package func digits(atLeast count: Int, radix: Int = 10) -> String {
    let digits = String(self, radix: radix, uppercase: true)
    return String(repeating: "0", count: Swift.max(0, count - digits.count)) + digits
  }
}
