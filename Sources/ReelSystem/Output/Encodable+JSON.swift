import ReelFoundation

extension Encodable {
  /// As a file's bytes.
  package func jsonBytes() throws -> [UInt8] { Array(try (jsonText() + "\n").utf8) }

  /// Indented, and with sorted keys: the same text every time.
  package func jsonText() throws -> String {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
    return String(decoding: try encoder.encode(self), as: UTF8.self)
  }
}
