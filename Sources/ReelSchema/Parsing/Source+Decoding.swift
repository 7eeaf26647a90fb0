import ReelFoundation

extension Source {
  package static let mostBytes: Int = 16 << 20

  /// The text of a file, in the encoding that libyaml finds: UTF-8, or UTF-16 with a byte order mark.
  package convenience init(name: String, origin: Origin, bytes: [UInt8]) throws {
    guard bytes.count <= Self.mostBytes else { throw Problem("\(name.quoted) is larger than the limit of 16 MiB") }
    let events = YAMLEvents(bytes.prefix(4))
    _ = try? events.next()
    let encoding: String.Encoding = events.isUTF16 ? .utf16 : .utf8
    guard let text = String(bytes: bytes, encoding: encoding), !text.utf8.contains(0) else {
      throw Self.notText(name: name, bytes: bytes)
    }
    self.init(
      name: name, origin: origin,
      text: text.unicodeScalars.first == "\u{FEFF}" ? String(text.unicodeScalars.dropFirst()) : text)
  }

  private static func notText(name: String, bytes: [UInt8]) -> Problem {
    guard !bytes.contains(0) else {
      return Problem("\(name.quoted) is a binary file, such as an image, and not YAML or JSON in UTF-8")
    }
    let repaired = Source(name: name, text: String(decoding: bytes, as: UTF8.self))
    let offset: Int = zip(bytes, repaired.text.utf8).prefix { $0 == $1 }.reduce(0) { count, _ in count + 1 }
    return Problem(
      "this is not UTF-8; the file may be in Latin-1 or Windows-1252, so save it as UTF-8",
      at: repaired.location(ofByte: offset))
  }
}
