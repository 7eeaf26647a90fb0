import CEmbedded

/// The files inside the binary, by their paths.
package enum EmbeddedFiles {
  package static let presets: [String: [UInt8]] = files(in: reel_preset_files())
  package static let page: [String: [UInt8]] = files(in: reel_page_files())
  package static let help: [UInt8] = files(in: reel_help_files())["help.tsv"] ?? []

  package static let destinations: [UInt8] = files(in: reel_destination_files())["destinations.json"] ?? []

  private static func files(in list: UnsafePointer<ReelFile>) -> [String: [UInt8]] {
    var (files, entry): ([String: [UInt8]], UnsafePointer<ReelFile>) = ([:], list)
    while let name = entry.pointee.name {
      files[String(cString: name)] = Array(UnsafeBufferPointer(start: entry.pointee.bytes, count: entry.pointee.length))
      entry += 1
    }
    return files
  }
}
