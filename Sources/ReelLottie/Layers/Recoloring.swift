import ReelGraphics

/// Colours that take the place of a file's own, by a path of names or by the colour that it has.
package final class Recoloring {
  private struct Rule {
    let key: String
    let color: Color

    /// Nil for a path.
    let original: Pixel?
    let path: [Substring]
  }

  private let rules: [Rule]
  private var usedKeys: Set<String> = []

  /// The paths and colours that the file has, for a suggestion.
  package private(set) var choices: Set<String> = []

  /// A later key wins over an earlier one, and any path over a colour.
  package init(_ colors: [(key: String, color: Color)]) {
    let all: [Rule] = colors.map { key, color in
      Rule(
        key: key, color: color, original: Color(lottieHex: key).map(Pixel.init),
        path: key.split(separator: ".").filter { $0 != "**" })
    }
    rules = all.filter { $0.original != nil } + all.filter { $0.original == nil }
  }

  var hasPaths: Bool { rules.last.map { $0.original == nil } ?? false }

  package var unusedKeys: [String] { rules.map(\.key).filter { !usedKeys.contains($0) } }

  /// A path may leave names out, and `*` stands for any one.
  func color(for own: Color, at names: [Substring]) -> Color {
    guard !rules.isEmpty else { return own }
    let pixel = Pixel(own.withAlpha(1))
    let hex: String = "#" + [pixel.red, pixel.green, pixel.blue].map { $0.digits(atLeast: 2, radix: 16) }.joined()
    choices.formUnion([hex] + (names.isEmpty ? [] : [names.joined(separator: ".")]))
    let matching: [Rule] = rules.filter { rule in
      guard let original = rule.original else {
        return names.reduce(rule.path[...]) { rest, name in
          rest.first == name || rest.first == "*" ? rest.dropFirst() : rest
        }.isEmpty
      }
      // Exporters round a colour's channels in their own ways.
      return max(abs(original.red - pixel.red), abs(original.green - pixel.green), abs(original.blue - pixel.blue)) <= 1
    }
    usedKeys.formUnion(matching.map(\.key))
    return matching.last.map { $0.color.withAlpha($0.color.alpha * own.alpha) } ?? own
  }
}

extension Color {
  /// From `#rgb`, `#rrggbb` or `#rrggbbaa`.
  init?(lottieHex text: String) {
    let digits: String = text.count == 4 ? text.dropFirst().map { "\($0)\($0)" }.joined() : String(text.dropFirst())
    guard text.hasPrefix("#"), [6, 8].contains(digits.count), let value = UInt32(digits, radix: 16) else { return nil }
    self = digits.count == 6 ? Color(hex: value) : Color(hex: value >> 8, alpha: Double(value & 255) / 255)
  }
}
