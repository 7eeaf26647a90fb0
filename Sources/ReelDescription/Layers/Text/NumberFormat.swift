import ReelAssets
import ReelGraphics
import ReelKeys
import ReelSchema

/// How a text shows its `number`, the same in every locale.
struct NumberFormat: Sendable {
  static let placeholder: String = "{number}"

  /// Whole numbers are exact up to here.
  static let numbers: ClosedRange<Double> = -1e15...1e15

  private var decimals: Int = 0
  private var groupingSeparator: String = ","
  private var decimalSeparator: String = "."

  static let fields: [Field<Reel.Text, Self>] = [
    Field("decimals", \.decimals, .integer(0...9), into: \.decimals),
    Field("groupingSeparator", \.groupingSeparator, .text, into: \.groupingSeparator),
    Field("decimalSeparator", \.decimalSeparator, .text, into: \.decimalSeparator),
  ]

  /// Halves round away from zero, also one that binary cannot hold, such as that of 1.005.
  func text(of number: Double) -> String {
    let magnitude: Double = abs(number.clamped(to: Self.numbers))
    let unit: Int = (0..<decimals).reduce(1) { product, _ in product * 10 }
    let fraction: Double = magnitude - magnitude.rounded(.down)
    let parts = Int(((fraction + (fraction > 0 ? magnitude.ulp / 2 : 0)) * Double(unit)).rounded())
    let whole: Int = Int(magnitude) + parts / unit
    let sign: String = number < 0 && (whole > 0 || parts > 0) ? "-" : ""
    return sign + whole.grouped.replacing(",", with: groupingSeparator)
      + (decimals > 0 ? decimalSeparator + (parts % unit).digits(atLeast: decimals) : "")
  }

  /// The number becomes a run of its own, so that the text around it keeps its glyphs.
  static func inserting(_ number: String, into runs: [StyledRun]) -> [StyledRun] {
    runs.flatMap { run in
      run.text.split(separator: placeholder, omittingEmptySubsequences: false)
        .flatMap { [number, String($0)] }.dropFirst().map { StyledRun($0, style: run.style) }
    }
  }
}
