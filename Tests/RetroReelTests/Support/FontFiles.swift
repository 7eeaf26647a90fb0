import Testing

/// A TrueType font's tables, from which tests make the kinds of font file that no package installs.
struct FontTables {
  var tables: [String: [UInt8]] = [:]

  init(installed pattern: String) async throws {
    let bytes = try await Sandbox().run("cat \"$(fc-match -f '%{file}' '\(pattern)')\"").output
    func number(_ offset: Int, _ size: Int) -> Int { bytes[offset..<offset + size].reduce(0) { $0 << 8 | Int($1) } }
    for record in (0..<number(4, 2)).map({ 12 + 16 * $0 }) {
      let start = number(record + 8, 4)
      tables[String(decoding: bytes[record..<record + 4], as: UTF8.self)] = Array(
        bytes[start..<start + number(record + 12, 4)])
    }
  }

  /// Big-endian numbers of one size.
  static func numbers(_ size: Int, _ values: Int...) -> [UInt8] {
    values.flatMap { value in (0..<size).reversed().map { UInt8(truncatingIfNeeded: value >> (8 * $0)) } }
  }

  /// As it would stand at this offset of a file.
  func font(at offset: Int = 0) -> [UInt8] {
    Self.numbers(4, 0x10000) + Self.numbers(2, tables.count, 0, 0, 0)
      + directoryAndTables(from: offset + 12 + 16 * tables.count) { Self.numbers(4, 0, $0, $1) }
  }

  /// Its tables are stored, which the format allows.
  var woff: [UInt8] {
    let body = directoryAndTables(from: 44 + 20 * tables.count) { Self.numbers(4, $0, $1, $1, 0) }
    return Array("wOFF".utf8)
      + Self.numbers(4, 0x10000, 44 + body.count, tables.count << 16, font().count, 0, 0, 0, 0, 0, 0)
      + body
  }

  func collection(with second: FontTables) -> [UInt8] {
    let first = font(at: 20)
    return Array("ttcf".utf8) + Self.numbers(4, 0x10000, 2, 20, 20 + first.count) + first
      + second.font(at: 20 + first.count)
  }

  private func directoryAndTables(from start: Int, record: (_ offset: Int, _ length: Int) -> [UInt8]) -> [UInt8] {
    var (directory, data) = ([UInt8](), [UInt8]())
    for (tag, table) in tables.sorted(by: { $0.key < $1.key }) {
      directory += Array(tag.utf8) + record(start + data.count, table.count)
      data += table + Array(repeating: 0, count: -table.count & 3)
    }
    return directory + data
  }
}
