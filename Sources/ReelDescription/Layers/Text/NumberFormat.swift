import ReelAssets
import ReelGraphics
import ReelKeys
import ReelLanguages
import ReelSchema

/// How a text shows its `number`, whatever the machine's locale is.
struct NumberFormat: Sendable {
  static let placeholder: String = "{number}"

  private(set) var decimals: Int = 0
  private var groupingSeparator: String?
  private var decimalSeparator: String?

  static let fields: [Field<Reel.Text, Self>] = [
    Field("decimals", \.decimals, .integer(0...9), into: \.decimals),
    Field("groupingSeparator", \.groupingSeparator, .text, into: \.groupingSeparator),
    Field("decimalSeparator", \.decimalSeparator, .text, into: \.decimalSeparator),
  ]

  /// In a language's way, but for the separators that are given.
  func text(of number: Double, in language: String?) throws -> String {
    guard let language, groupingSeparator == nil || decimalSeparator == nil else {
      return text(of: number, grouping: groupingSeparator ?? ",", point: decimalSeparator ?? ".")
    }
    guard groupingSeparator != nil || decimalSeparator != nil else {
      return try ICU.format(number, decimals: decimals, in: language).text
    }
    let marks: [Substring] = try ICU.format(1_000_000, decimals: 1, in: language).text.split(whereSeparator: \.isNumber)
    return text(
      of: number, grouping: groupingSeparator ?? String(marks.dropLast().last ?? ""),
      point: decimalSeparator ?? String(marks.last ?? "."))
  }

  /// Halves round away from zero, also one that binary cannot hold, such as that of 1.005.
  private func text(of number: Double, grouping: String, point: String) -> String {
    let magnitude: Double = abs(number)
    let unit: Int = (0..<decimals).reduce(1) { product, _ in product * 10 }
    let fraction: Double = magnitude - magnitude.rounded(.down)
    let parts = Int(((fraction + (fraction > 0 ? magnitude.ulp / 2 : 0)) * Double(unit)).rounded())
    let whole: Int = Int(magnitude) + parts / unit
    let sign: String = number < 0 && (whole > 0 || parts > 0) ? "-" : ""
    return sign + whole.grouped.replacing(",", with: grouping)
      + (decimals > 0 ? point + (parts % unit).digits(atLeast: decimals) : "")
  }

  /// The number becomes a run of its own, so that the text around it keeps its glyphs.
  static func inserting(_ number: String, into runs: [StyledRun]) -> [StyledRun] {
    runs.flatMap { run in
      run.text.split(separator: placeholder, omittingEmptySubsequences: false)
        .flatMap { [number, String($0)] }.dropFirst().map { StyledRun($0, style: run.style) }
    }
  }
}
