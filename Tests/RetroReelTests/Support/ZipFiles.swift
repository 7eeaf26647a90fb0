import CDeflate

/// A zip whose files are stored as they are.
func zipFile(_ files: KeyValuePairs<String, [UInt8]>) -> [UInt8] {
  func little(_ size: Int, _ values: Int...) -> [UInt8] {
    values.flatMap { value in (0..<size).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) } }
  }
  var (body, directory) = ([UInt8](), [UInt8]())
  for (name, bytes) in files {
    let checksum = Int(libdeflate_crc32(0, bytes, bytes.count))
    let shared =
      little(2, 10, 0, 0, 0, 33) + little(4, checksum, bytes.count, bytes.count) + little(2, name.utf8.count, 0)
    directory += [[0x50, 0x4B, 1, 2, 10, 0], shared, little(2, 0, 0, 0), little(4, 0, body.count), Array(name.utf8)]
      .joined()
    body += [[0x50, 0x4B, 3, 4], shared, Array(name.utf8), bytes].joined()
  }
  return Array(
    [
      body, directory, [0x50, 0x4B, 5, 6], little(2, 0, 0, files.count, files.count),
      little(4, directory.count, body.count), [0, 0],
    ].joined())
}
