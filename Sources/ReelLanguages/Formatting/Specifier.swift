import ReelSchema

/// What follows a `%` in a format string, as `String(format:)` reads it.
struct Specifier: Sendable {
  enum Kind: Equatable, Sendable {
    /// `%@` and `%s`.
    case object
    case integer
    case hexadecimal(isUppercase: Bool)
    case decimal

    /// `%g`, which has as many decimals as it needs.
    case shortest

    /// `%arg`, the number of the substitution that holds it.
    case ownArgument

    /// `%#@name@`.
    case substitution(String)
  }

  private static let maxDigits: Int = 20
  private static let kinds: [Character: Kind] = [
    "@": .object, "s": .object, "S": .object, "d": .integer, "D": .integer, "i": .integer, "u": .integer, "U": .integer,
    "x": .hexadecimal(isUppercase: false), "X": .hexadecimal(isUppercase: true), "f": .decimal, "F": .decimal,
    "g": .shortest, "G": .shortest,
  ]

  /// Of its argument, from 1; nil for the next.
  private(set) var position: Int?
  private(set) var kind: Kind = .object
  private var flags: Substring = ""
  private var width: Int = 0
  private var precision: Int?

  init(kind: Kind) { self.kind = kind }

  /// Takes one from the start of `text`, which follows a `%`. Nil, and nothing is taken, where that `%` is only a sign.
  ///
  /// After a digit, as in "20%discount" or "100%ig", a `%` that runs into a word is a sign too.
  init?(_ text: inout Substring, followsDigit: Bool) {
    var rest: Substring = text
    func take(while test: (Character) -> Bool) -> Substring {
      let taken: Substring = rest.prefix(while: test)
      rest = rest[taken.endIndex...]
      return taken
    }
    func isDigit(_ character: Character) -> Bool { ("0"..."9").contains(character) && character.isASCII }
    if let number = Int(take(while: isDigit)), rest.hasPrefix("$") {
      (position, rest) = (number, rest.dropFirst())
    } else {
      rest = text
    }
    if rest.hasPrefix("#@"), let end = rest.dropFirst(2).firstIndex(of: "@") {
      (kind, text) = (.substitution(String(rest[..<end].dropFirst(2))), rest[end...].dropFirst())
      return
    }
    if rest.hasPrefix("arg") {
      (kind, text) = (.ownArgument, rest.dropFirst(3))
      return
    }
    flags = take { "-+0'".contains($0) }
    width = Int(take(while: isDigit)) ?? 0
    if rest.hasPrefix(".") {
      rest = rest.dropFirst()
      precision = Int(take(while: isDigit)) ?? 0
    }
    _ = take { "hlqLztj".contains($0) }
    // By scalars, since a combining mark may follow.
    guard let letter = rest.unicodeScalars.first, let found = Self.kinds[Character(letter)],
      max(width, precision ?? 0) <= Self.maxDigits
    else { return nil }
    let after = Substring(rest.unicodeScalars.dropFirst())
    if followsDigit, position == nil, letter != "@", after.first?.isLetter == true { return nil }
    (kind, text) = (found, after)
  }

  var needsNumber: Bool { kind != .object }

  /// The argument as it is shown, and for a number its plural category.
  func format(_ argument: Argument, in language: String) throws -> (text: String, category: String) {
    guard let number = argument.number, needsNumber || argument.isNumber else {
      return (padded(argument.text), "other")
    }
    let decimals: Int =
      switch kind {
      case .decimal: precision ?? 6
      case .object: argument.decimals
      case .shortest: number.plain.drop { $0 != "." }.dropFirst().count
      default: 0
      }
    var options: String = flags.contains("+") ? "sign-always" : ""
    let digitCount: Int = flags.contains("0") ? width - (decimals > 0 ? decimals + 1 : 0) : 0
    if digitCount > 1 { options += " group-off integer-width/*" + String(repeating: "0", count: digitCount) }
    var shown: (text: String, category: String) = try ICU.format(
      number, decimals: decimals, options: options, in: language)
    if case .hexadecimal(let isUppercase) = kind {
      let digits = String(Int(abs(number).rounded()), radix: 16, uppercase: isUppercase)
      shown.text =
        (number.rounded() < 0 ? "-" : "") + String(repeating: "0", count: max(0, digitCount - digits.count)) + digits
    }
    return (padded(shown.text), shown.category)
  }

  /// Whether the number is shown as 0.
  func showsZero(_ number: Double) -> Bool { kind == .integer ? number.rounded() == 0 : number == 0 }

  private func padded(_ text: String) -> String {
    let spaces = String(repeating: " ", count: max(0, width - text.count))
    return flags.contains("-") ? text + spaces : spaces + text
  }
}

/// A value for a specifier.
package struct Argument: Equatable, Sendable {
  package let text: String

  /// What it is where a number is due; nil for a word.
  package let number: Double?

  /// Whether `%@` too shows it as a number, with this many decimals.
  let isNumber: Bool
  let decimals: Int

  package init(text: String, number: Double?, isNumber: Bool, decimals: Int? = nil) {
    self.text = text
    self.number = number.flatMap { ICU.numbers.contains($0) ? $0 : nil }
    self.isNumber = isNumber
    self.decimals = decimals ?? min(9, text.drop { $0 != "." }.dropFirst().prefix(while: \.isNumber).count)
  }
}
