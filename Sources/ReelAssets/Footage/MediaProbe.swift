import ReelSystem

/// What ffprobe finds in one stream of a file. It reads the packets, and decodes next to nothing.
struct MediaProbe {
  struct Packet {
    let presentationTime: Int?
    let decodingTime: Int?
    let duration: Int?
    let isKey: Bool
  }

  /// A large file on a slow disk prints a line far more often.
  private static let patience: Duration = .seconds(60)
  private static let chunkBytes: Int = 64 << 10

  /// Larger times are no real file's, and their differences could overflow.
  private static let times: ClosedRange<Int> = -(1 << 52)...(1 << 52)

  /// In the order of decoding, less those that an edit list hides.
  private(set) var packets: [Packet] = []
  private var facts: [String: String] = [:]

  /// `stream` is one of ffprobe's specifiers, and `entries` names the facts of it that are wanted.
  init(of path: String, stream: String, entries: String) throws {
    let wanted: String = "packet=pts,dts,duration,flags:format=format_name:\(entries)"
    let words: [String] = [
      "ffprobe", "-v", "error", "-select_streams", stream, "-show_entries", wanted, "-of", "compact",
    ]
    do {
      let child: ChildProcess = try FFmpeg.start(words + FFmpeg.input(path), output: .data, patience: Self.patience)
      try FFmpeg.quoting("ffprobe") { try read(from: child) }
      // The container's own complaints mean that packets are missing. A decoder's may only be about the opening.
      let container: String = "[\(self["format_name"] ?? "") @"
      if let complaint = child.words.split(whereSeparator: \.isNewline).first(where: { $0.hasPrefix(container) }) {
        throw AssetError("is cut short or damaged; ffprobe said:\n\(complaint)")
      }
    } catch let failure as FFmpeg.Failure {
      throw AssetError("cannot be read: \(failure)")
    }
  }

  subscript(fact: String) -> String? { facts[fact] }

  /// The two parts of a fact such as `1/600` or `4:3`, if both are positive.
  func ratio(_ fact: String) -> (top: Int, bottom: Int)? {
    let parts: [Int32] = (facts[fact] ?? "").split { $0 == "/" || $0 == ":" }.compactMap { Int32($0) }
    return parts.count == 2 && parts.allSatisfy { $0 > 0 } ? (Int(parts[0]), Int(parts[1])) : nil
  }

  private mutating func read(from child: ChildProcess) throws {
    var unread: [UInt8] = []
    while case let chunk = try child.read(upTo: Self.chunkBytes), !chunk.isEmpty {
      var lines: [ArraySlice<UInt8>] = (unread + chunk).split(
        separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
      unread = Array(lines.removeLast())
      for line in lines { take(line) }
    }
    try child.finish()
  }

  /// A line is a section's name and then `key=value` fields. Versions differ in what they put before a nested key.
  private mutating func take(_ line: ArraySlice<UInt8>) {
    var fields: [String: String] = [:]
    for field in line.split(separator: UInt8(ascii: "|")) {
      guard let sign = field.firstIndex(of: UInt8(ascii: "=")),
        let key = field[..<sign].split(separator: UInt8(ascii: ":")).last
      else { continue }
      fields[String(decoding: key, as: UTF8.self).lowercased()] = String(
        decoding: field[sign...].dropFirst(), as: UTF8.self)
    }
    guard line.starts(with: "packet|".utf8) else { return facts.merge(fields) { $1 } }
    func time(_ key: String) -> Int? { fields[key].flatMap { Int($0) }.flatMap { Self.times.contains($0) ? $0 : nil } }
    let flags: String = fields["flags"] ?? ""
    guard !flags.contains("D") else { return }
    packets.append(
      Packet(
        presentationTime: time("pts"), decodingTime: time("dts"), duration: time("duration"), isKey: flags.contains("K")
      ))
  }
}
