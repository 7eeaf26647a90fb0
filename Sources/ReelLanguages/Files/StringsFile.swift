import ReelSchema

/// Reads Apple's `.strings`: lines of `"key" = "text";` among comments.
package struct StringsFile {
  private static let escapes: [Unicode.Scalar: Unicode.Scalar] = ["n": "\n", "r": "\r", "t": "\t"]

  private let source: Source
  private var rest: Substring.UnicodeScalarView

  /// Of a key that is given twice, the last stands, as in an app.
  package static func messages(in source: Source) throws -> [String: Message] {
    var file = StringsFile(source: source, rest: source.text[...].unicodeScalars)
    var texts: [String: Message] = [:]
    while try file.skipComments() {
      let offset: Int = source.text.utf8.count - Substring(file.rest).utf8.count
      let key: String = try file.string(expecting: "a key in straight quotes")
      var end: Substring.UnicodeScalarView = file.rest
      var text: String = key
      if try file.take("=") {
        text = try file.string(expecting: "a text in straight quotes")
        end = file.rest
      }
      guard try file.take(";") else {
        throw file.problem(
          "expected '= \"text\";' after a key and ';' after its text; write a quote inside as \\\"", at: end)
      }
      texts[key] = Message(.format(text)) { source.location(ofByte: offset) }
    }
    return texts
  }

  /// Tells whether anything is left.
  private mutating func skipComments() throws -> Bool {
    while true {
      rest = rest.drop { $0.properties.isWhitespace || $0 == "\u{FEFF}" }
      if rest.starts(with: "//".unicodeScalars) {
        rest = rest.drop { $0 != "\n" && $0 != "\r" }
      } else if rest.starts(with: "/*".unicodeScalars) {
        guard let end = rest.dropFirst(2).firstRange(of: "*/".unicodeScalars) else {
          throw problem("this comment is never closed", at: rest)
        }
        rest = rest[end.upperBound...]
      } else {
        return !rest.isEmpty
      }
    }
  }

  private mutating func take(_ mark: Unicode.Scalar) throws -> Bool {
    guard try skipComments(), rest.first == mark else { return false }
    rest = rest.dropFirst()
    return true
  }

  /// In quotes, or one plain word.
  private mutating func string(expecting expected: String) throws -> String {
    _ = try skipComments()
    let start: Substring.UnicodeScalarView = rest
    guard try take("\"") else {
      let word: Substring.UnicodeScalarView = rest.prefix {
        $0.isASCII && ($0.properties.isAlphabetic || "0123456789_$:./-".unicodeScalars.contains($0))
      }
      guard !word.isEmpty else { throw problem("expected \(expected)", at: rest) }
      rest = rest[word.endIndex...]
      return String(word)
    }
    // An escape gives one UTF-16 unit, which may be half of a character.
    var units: [UInt16] = []
    while let scalar = rest.popFirst() {
      if scalar == "\"" { return String(decoding: units, as: UTF16.self) }
      guard scalar == "\\", let escaped = rest.popFirst() else {
        units += scalar.utf16
        continue
      }
      if ("0"..."7").contains(escaped) {
        let more: Substring.UnicodeScalarView = rest.prefix(2).prefix { $0 >= "0" && $0 <= "7" }
        guard let unit = UInt16(String(escaped) + String(more), radix: 8), unit < 128 else {
          throw problem("an octal escape above \\177 has no sure meaning; write the character itself", at: rest)
        }
        units.append(unit)
        rest = rest[more.endIndex...]
        continue
      }
      guard escaped == "U" || escaped == "u" else {
        units += (Self.escapes[escaped] ?? escaped).utf16
        continue
      }
      let digits: Substring.UnicodeScalarView = rest.prefix(4).prefix { $0.properties.isASCIIHexDigit }
      guard let unit = UInt16(String(digits), radix: 16) else {
        throw problem("expected four hexadecimal digits after \\U", at: rest)
      }
      units.append(unit)
      rest = rest[digits.endIndex...]
    }
    throw problem("this quote is never closed", at: start)
  }

  private func problem(_ message: String, at place: Substring.UnicodeScalarView) -> Diagnostic {
    Diagnostic(message, at: source.location(ofByte: source.text.utf8.count - Substring(place).utf8.count))
  }
}
