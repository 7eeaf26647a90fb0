import ReelFoundation

extension Source {
  package static let maxBytes: Int = 16 << 20

  /// The text of a file, in the encoding that libyaml finds: UTF-8, or UTF-16 with a byte order mark.
  package convenience init(
    name: String, origin: Origin, bytes: [UInt8], mebibytes: Int = maxBytes >> 20,
    expecting expected: String = "YAML or JSON in UTF-8"
  ) throws {
    guard bytes.count <= mebibytes << 20 else {
      throw Diagnostic("\(name.quoted) is larger than the limit of \(mebibytes) MiB")
    }
    let events = YAMLEvents(bytes.prefix(4))
    _ = try? events.next()
    let encoding: String.Encoding = events.isUTF16 ? .utf16 : .utf8
    guard let text = String(bytes: bytes, encoding: encoding), !text.utf8.contains(0) else {
      throw Self.notText(name: name, bytes: bytes, expected: expected)
    }
    self.init(
      name: name, origin: origin,
      text: text.unicodeScalars.first == "\u{FEFF}" ? String(text.unicodeScalars.dropFirst()) : text)
  }

  private static func notText(name: String, bytes: [UInt8], expected: String) -> Diagnostic {
    guard !bytes.contains(0) else {
      return Diagnostic("\(name.quoted) is a binary file, such as an image, and not \(expected)")
    }
    let repaired = Source(name: name, text: String(decoding: bytes, as: UTF8.self))
    let offset: Int = zip(bytes, repaired.text.utf8).prefix { $0 == $1 }.reduce(0) { count, _ in count + 1 }
    return Diagnostic(
      "this is not UTF-8; the file may be in Latin-1 or Windows-1252, so save it as UTF-8",
      at: repaired.location(ofByte: offset))
  }

  /// The YAML or JSON document that starts after `firstColumn` characters.
  package func document(from firstColumn: Int = 0, log: DiagnosticLog) throws -> Node {
    if let impliedTree { return impliedTree(Location(self)) }
    guard let tree = try TreeBuilder.tree(of: self, from: firstColumn, log: log) else {
      throw firstColumn > 0
        ? Diagnostic("the value is empty", at: Location(self, column: firstColumn + 1))
        : Diagnostic("\(name.quoted) is empty")
    }
    return tree
  }

  /// The source with JSON's surrogate pairs, which libyaml refuses, as the characters they mean; nil if it has none.
  var withSurrogatePairsJoined: Source? {
    var input: ArraySlice<UInt8> = ArraySlice(text.utf8)
    var output: [UInt8] = []
    func unit(at offset: Int) -> UInt16? {
      let escape: ArraySlice<UInt8> = input.dropFirst(offset).prefix(6)
      return escape.starts(with: #"\u"#.utf8)
        ? UInt16(String(decoding: escape.dropFirst(2), as: UTF8.self), radix: 16) : nil
    }
    while let byte = input.first {
      if let high = unit(at: 0), UTF16.isLeadSurrogate(high), let low = unit(at: 6), UTF16.isTrailSurrogate(low) {
        output += String(decoding: [high, low], as: UTF16.self).utf8
        input = input.dropFirst(12)
      } else {
        let count: Int = byte == UInt8(ascii: "\\") ? 2 : 1
        output += input.prefix(count)
        input = input.dropFirst(count)
      }
    }
    return output.count == text.utf8.count
      ? nil : Source(name: name, origin: origin, text: String(decoding: output, as: UTF8.self))
  }
}
