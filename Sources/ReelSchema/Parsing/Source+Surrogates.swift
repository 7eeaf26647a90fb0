extension Source {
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
