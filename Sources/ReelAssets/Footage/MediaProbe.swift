import ReelSystem

/// What ffprobe finds in a file. It reads the packets, and decodes next to nothing.
struct MediaProbe {
  struct Packet {
    let presentationTime: Int?
    let decodingTime: Int?
    let duration: Int?
    let isKey: Bool

    /// Whether an edit list leaves it out.
    let isHidden: Bool
  }

  struct Track {
    /// In the order of decoding.
    fileprivate(set) var packets: [Packet] = []
    fileprivate var facts: [String: String] = [:]

    subscript(fact: String) -> String? { facts[fact] }

    func integer(_ fact: String) -> Int? { facts[fact].flatMap { Int32($0) }.map(Int.init) }

    /// The two parts of a fact such as `1/600` or `4:3`, if both are positive.
    func ratio(_ fact: String) -> (top: Int, bottom: Int)? {
      let parts: [Int32] = (facts[fact] ?? "").split { $0 == "/" || $0 == ":" }.compactMap { Int32($0) }
      return parts.count == 2 && parts.allSatisfy { $0 > 0 } ? (Int(parts[0]), Int(parts[1])) : nil
    }
  }

  private static let entries: [String] = [
    "packet=stream_index,pts,dts,duration,flags", "format=format_name,duration",
    "stream=index,codec_type,codec_name,pix_fmt,width,height,sample_aspect_ratio,time_base,start_pts,r_frame_rate,"
      + "color_primaries,color_transfer",
    "stream_side_data=displaymatrix,crop_left,crop_right,crop_top,crop_bottom", "stream_tags=alpha_mode",
    "stream_disposition=attached_pic",
  ]

  /// A large file on a slow disk prints a line far more often.
  private static let patience: Duration = .seconds(60)
  private static let chunkBytes: Int = 64 << 10

  /// Larger times are no real file's, and their differences could overflow.
  private static let times: ClosedRange<Int> = -(1 << 52)...(1 << 52)

  let header: ContainerHeader
  private var container: [String: String] = [:]
  private var tracks: [Int: Track] = [:]

  /// The track that the last line was about. Its side data may follow on lines of their own.
  private var currentTrack: Int?

  init(of path: String) throws {
    header = try ContainerHeader(of: path)
    let words: [String] = [
      "ffprobe", "-v", "error", "-show_entries", Self.entries.joined(separator: ":"), "-of", "compact",
    ]
    do {
      let child: ChildProcess = try FFmpeg.start(words + FFmpeg.input(path), output: .data, patience: Self.patience)
      try FFmpeg.explaining { try read(from: child) }
      // The container's own complaints mean that packets are missing. A decoder's may only be about the opening.
      if let complaint = child.words.split(whereSeparator: \.isNewline).first(where: { $0.hasPrefix("[\(format) @") }) {
        throw AssetError("is cut short or damaged; ffprobe said:\n\(complaint)")
      }
    } catch let failure as OperationError {
      throw AssetError("cannot be read: \(failure)")
    }
  }

  /// ffprobe's names for the container, with commas between them.
  var format: String { container["format_name"] ?? "" }

  /// The tracks that ffmpeg calls `V:0` and `a:0`.
  var picture: Track? { firstTrack { $0["codec_type"] == "video" && $0["attached_pic"] != "1" } }
  var sound: Track? { firstTrack { $0["codec_type"] == "audio" } }

  /// The second at which the container says that it ends. For other containers, ffprobe would only estimate that.
  var statedEnd: Double? {
    format.hasPrefix("matroska,") ? container["duration"].flatMap(Double.init) : header.movieDuration
  }

  /// The seconds from the sound's first sample to its last; nil without sound.
  var soundSpan: ClosedRange<Double>? {
    guard let sound, let tick = sound.ratio("time_base"), let first = sound.packets.first,
      let last = sound.packets.last(where: { $0.presentationTime != nil && !$0.isHidden })
    else { return nil }
    let start: Int = max(0, sound["start_pts"].flatMap { Int($0) } ?? first.presentationTime ?? 0)
    let end: Int = max(start, (last.presentationTime ?? 0) + (last.duration ?? 0))
    let seconds: Double = Double(tick.top) / Double(tick.bottom)
    return Double(start) * seconds...Double(end) * seconds
  }

  private func firstTrack(where isWanted: (Track) -> Bool) -> Track? {
    tracks.filter { isWanted($0.value) }.min { $0.key < $1.key }?.value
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
    guard !line.starts(with: "format|".utf8) else { return container = fields }
    currentTrack = (fields["stream_index"] ?? fields["index"]).flatMap { Int($0) } ?? currentTrack
    guard let number = currentTrack else { return }
    guard line.starts(with: "packet|".utf8) else { return tracks[number, default: Track()].facts.merge(fields) { $1 } }
    func time(_ key: String) -> Int? { fields[key].flatMap { Int($0) }.flatMap { Self.times.contains($0) ? $0 : nil } }
    let flags: String = fields["flags"] ?? ""
    tracks[number, default: Track()].packets.append(
      Packet(
        presentationTime: time("pts"), decodingTime: time("dts"), duration: time("duration"),
        isKey: flags.contains("K"), isHidden: flags.contains("D")))
  }
}
