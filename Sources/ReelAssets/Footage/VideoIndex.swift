import ReelGraphics

/// The frames of a video stream in the order in which they are shown, and where decoding can begin.
struct VideoIndex: Sendable {
  struct EntryPoint: Sendable {
    let frame: Int

    /// A seek to this time, in seconds, lands on that frame or before it.
    let seekTime: Double
  }

  /// The last frame of a varying rate lasts at least this part of a second, so that a clock of 30 fps meets it.
  private static let shortestLastFrame: Double = 1.0 / 20

  /// Containers whose seeking follows an index of key frames.
  private static let seekableFormats: [String] = ["mov,", "matroska,"]

  let times: FrameTimes

  /// Each frame's time as the file has it.
  let stamps: [Int]

  /// Whether ffmpeg's filters see those times. Where a time comes twice or is missing, ffmpeg makes up others.
  let hasReliableStamps: Bool
  private let entryPoints: [EntryPoint]

  /// The probe has packets.
  init(_ probe: MediaProbe) {
    let clock: FrameRate =
      probe.ratio("time_base").flatMap { FrameRate(frames: $0.bottom, over: $0.top) } ?? FrameRate(frames: 25)
    let nominal: FrameRate? = probe.ratio("r_frame_rate").flatMap { FrameRate(frames: $0.top, over: $0.bottom) }
    let packets: [MediaProbe.Packet] = probe.packets
    let shown: [Int] = packets.compactMap(\.presentationTime)
    let decoded: [Int] = packets.compactMap(\.decodingTime)
    let stamps: [Int] = (shown.count == packets.count ? shown : decoded).sorted()
    guard stamps.count == packets.count else {
      times = FrameTimes(count: packets.count, rate: nominal ?? FrameRate(frames: 25))
      (self.stamps, hasReliableStamps, entryPoints) = ([], false, [])
      return
    }
    let starts: [Int] = stamps.map { $0 - stamps[0] }
    let lastLength: Int = packets.max { $0.presentationTime ?? 0 < $1.presentationTime ?? 0 }?.duration ?? 0
    let end: Int = max(
      starts[starts.count - 1] + max(1, lastLength), probe["duration_ts"].flatMap { Int32($0) }.map(Int.init) ?? 0)
    let given = FrameTimes(starts: starts, end: end, ticksPerSecond: clock)
    let steady: FrameTimes? = [nominal, FrameRate(nearest: given.meanRate)].lazy.compactMap { rate in
      rate.flatMap { given.steadied(at: $0, tolerance: 1 / clock.perSecond) }
    }.first
    let leastEnd: Int = starts[starts.count - 1] + Int(saturating: Self.shortestLastFrame * clock.perSecond)
    times = steady ?? FrameTimes(starts: starts, end: max(end, leastEnd), ticksPerSecond: clock)
    self.stamps = stamps
    let repeats: [Int] = zip(stamps, stamps.dropFirst()).filter { $0 == $1 }.map(\.0)
    hasReliableStamps = shown.count == packets.count && repeats.isEmpty
    let canSeek: Bool =
      shown.count == packets.count && Self.seekableFormats.contains { probe["format_name"]?.hasPrefix($0) == true }
    entryPoints = canSeek ? Self.entryPoints(among: packets, stamps: stamps, repeats: repeats, clock: clock) : []
  }

  /// Nil where decoding must begin at the start.
  func entryPoint(for frame: Int) -> EntryPoint? {
    entryPoints.prefix(entryPoints.partitionPoint { $0.frame > frame }).last
  }

  /// The key frames after the first. A seek may land on an earlier one, and the wanted one is then found by its time,
  /// so one that comes soon after a repeated time is of no use.
  private static func entryPoints(
    among packets: [MediaProbe.Packet], stamps: [Int], repeats: [Int], clock: FrameRate
  ) -> [EntryPoint] {
    let keys: [(shown: Int, decoded: Int)] = packets.filter(\.isKey).compactMap { packet in
      packet.presentationTime.map { ($0, min($0, packet.decodingTime ?? $0)) }
    }.sorted { $0.shown < $1.shown }
    let longestLag: Int = packets.reduce(0) {
      max($0, ($1.presentationTime ?? 0) - ($1.decodingTime ?? $1.presentationTime ?? 0))
    }
    return keys.indices.compactMap { index in
      // Some containers seek by the time of decoding, which must not reach the next key frame's.
      let target: Int = min(keys[index].shown, keys.dropFirst(index + 1).first.map { $0.decoded - 1 } ?? .max)
      let earliest: Int = target - longestLag - Int(saturating: clock.perSecond)
      let landing: Int = keys[max(0, keys.partitionPoint { $0.shown > earliest } - 1)].shown
      let nextRepeat: Int? = repeats.dropFirst(repeats.partitionPoint { $0 >= landing }).first
      guard target > stamps[0], nextRepeat ?? .max > keys[index].shown else { return nil }
      return EntryPoint(
        frame: stamps.partitionPoint { $0 >= keys[index].shown }, seekTime: Double(target) / clock.perSecond)
    }
  }
}
