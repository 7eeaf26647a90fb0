import ReelGraphics
import ReelMotion

/// A value as text, with its keys in the order given and its numbers no longer than they need be.
struct JSON: Hashable, ExpressibleByIntegerLiteral, ExpressibleByStringLiteral, ExpressibleByDictionaryLiteral {
  let text: String

  private init(text: String) {
    self.text = text
  }

  init(integerLiteral number: Int) { self.init(number) }

  init(stringLiteral string: String) { self.init(string) }

  /// A key whose value is nil is left out.
  init(dictionaryLiteral members: (String, JSON?)...) {
    text = "{" + members.compactMap { key, value in value.map { "\"\(key)\":" + $0.text } }.joined(separator: ",") + "}"
  }

  init(_ number: Int) { text = String(number) }

  init(_ flag: Bool) { text = String(flag) }

  init(_ items: [JSON]) { text = "[" + items.map(\.text).joined(separator: ",") + "]" }

  init(_ number: Double, _ precision: Precision) { self.init(units: precision.units(number), precision) }

  init(units: Int, _ precision: Precision) {
    let digits: String = precision.text(units: abs(units))
    text = (units < 0 ? "-" : "") + (digits.first == "." ? "0" : "") + digits
  }

  init(_ numbers: [Double], _ precision: Precision) { self.init(numbers.map { JSON($0, precision) }) }

  init(_ string: String) {
    let escaped: [String] = string.unicodeScalars.map {
      $0.value < 32 || $0 == "\"" || $0 == "\\" ? "\\u" + Int($0.value).digits(atLeast: 4, radix: 16) : String($0)
    }
    text = "\"" + escaped.joined() + "\""
  }

  /// A property that never changes.
  static func still(_ value: JSON) -> JSON { ["a": 0, "k": value] }

  /// The members of two objects, neither of them empty.
  static func + (a: JSON, b: JSON) -> JSON { JSON(text: a.text.dropLast() + "," + b.text.dropFirst()) }

  var length: Int { text.utf8.count }
}
