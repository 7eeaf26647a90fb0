extension StringProtocol {
  /// The text with control characters replaced, so that it cannot steer a terminal or forge a line of a log.
  package var printable: String {
    String(String.UnicodeScalarView(unicodeScalars.map { $0.properties.generalCategory == .control ? "\u{FFFD}" : $0 }))
  }

  /// In quotes for a message, and cut short if it is long.
  package var quoted: String { "'\(prefix(200).printable)\(dropFirst(200).isEmpty ? "" : "...")'" }

  package var trimmed: SubSequence {
    var rest: SubSequence = drop(while: \.isWhitespace)
    while rest.last?.isWhitespace == true { rest = rest.dropLast() }
    return rest
  }
}

extension Int {
  /// With commas between the thousands, in every locale.
  package var grouped: String {
    let digits: String = String(magnitude)
    let marked: [String] = digits.enumerated().map { index, digit in
      index > 0 && (digits.count - index).isMultiple(of: 3) ? ",\(digit)" : "\(digit)"
    }
    return (self < 0 ? "-" : "") + marked.joined()
  }

  /// "1 frame", "1,200 frames".
  package func counting(_ noun: String) -> String { "\(grouped) \(noun)\(self == 1 ? "" : "s")" }
}

extension Double {
  /// As a person would write it: at most six decimals, no exponent and no ".0".
  package var plain: String {
    guard abs(self) < 1e12 else { return description }
    let millionths = Int((abs(self) * 1e6).rounded())
    var decimals: Substring = String(1_000_000 + millionths % 1_000_000).dropFirst()
    while decimals.last == "0" { decimals.removeLast() }
    return "\(self < 0 && millionths > 0 ? "-" : "")\(millionths / 1_000_000)\(decimals.isEmpty ? "" : ".")\(decimals)"
  }
}
