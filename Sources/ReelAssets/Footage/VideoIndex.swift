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

  /// Sound codecs add silence at both ends. Sound that reaches no more seconds than this past the picture is only that.
  private static let soundPadding: Double = 0.1

  /// Slower frames are a series of stills, whose own times matter more than an even pace.
  private static let minAlignedRate: FrameRate = FrameRate(frames: 10)

  /// Containers whose seeking follows an index of key frames.
  private static let seekableFormats: [String] = ["mov,", "matroska,"]

  /// Codecs that may send a frame that is never shown as a packet of its own, at the time of its neighbour.
  private static let codecsWithHiddenFrames: [String?] = ["vp8", "vp9"]

  let times: FrameTimes

  /// The time stamp, in seconds, from which `times` count: the picture's first, or the sound's if that is earlier.
  let origin: Double

  /// Each frame's time as the file has it.
  let stamps: [Int]

  /// Whether ffmpeg's filters see those times. Where a time comes twice or is missing, ffmpeg makes up others.
  let hasReliableStamps: Bool
  private let entryPoints: [EntryPoint]

  /// Nil if the file has no frames.
  init?(_ probe: MediaProbe) {
    guard let track = probe.picture, case let packets = Self.shownPackets(among: track.packets), !packets.isEmpty else {
      return nil
    }
    let clock: FrameRate =
      track.ratio("time_base").flatMap { FrameRate(frames: $0.bottom, over: $0.top) } ?? FrameRate(frames: 25)
    let nominal: FrameRate? = track.ratio("r_frame_rate").flatMap { FrameRate(frames: $0.top, over: $0.bottom) }
    let shown: [Int] = packets.compactMap(\.presentationTime)
    let isTimed: Bool = shown.count == packets.count
    var stamps: [Int] = (isTimed ? shown : packets.compactMap(\.decodingTime)).sorted()
    guard stamps.count == packets.count else {
      times = FrameTimes(count: packets.count, rate: nominal ?? FrameRate(frames: 25))
      (origin, self.stamps, hasReliableStamps, entryPoints) = (probe.soundSpan?.lowerBound ?? 0, [], false, [])
      return
    }
    if Self.codecsWithHiddenFrames.contains(track["codec_name"]) {
      let millisecond = Int(saturating: clock.perSecond / 1000)
      stamps = zip(stamps, stamps.dropFirst()).filter { $1 - $0 > millisecond }.map(\.0) + stamps.suffix(1)
    }
    let lastPacket: MediaProbe.Packet? = packets.max { $0.presentationTime ?? 0 < $1.presentationTime ?? 0 }
    let own: FrameTimes = Self.times(
      of: stamps, lastDuration: lastPacket?.duration ?? 0, clock: clock, nominal: nominal, in: probe)
    let start: Double = Double(stamps[0]) / clock.perSecond
    let lead: Double = start - (probe.soundSpan?.lowerBound ?? start)
    let delay: Int = lead > Self.soundPadding ? Int(saturating: (lead * own.ticksPerSecond.perSecond).rounded()) : 0
    times = own.delayed(by: delay)
    origin = start - Double(delay) / own.ticksPerSecond.perSecond
    self.stamps = stamps
    let repeats: [Int] = zip(stamps, stamps.dropFirst()).filter { $0 == $1 }.map(\.0)
    hasReliableStamps = isTimed && repeats.isEmpty
    let canSeek: Bool = isTimed && Self.seekableFormats.contains(where: probe.format.hasPrefix)
    entryPoints = canSeek ? Self.entryPoints(among: packets, stamps: stamps, repeats: repeats, clock: clock) : []
  }

  /// Nil where decoding must begin at the start.
  func entryPoint(for frame: Int) -> EntryPoint? {
    entryPoints.prefix(entryPoints.partitionPoint { $0.frame > frame }).last
  }

  /// A stream that was cut without encoding opens with packets that need what was cut off: those before its first key
  /// frame, and in an open group those just after it, which Matroska leaves without a time.
  private static func shownPackets(among all: [MediaProbe.Packet]) -> [MediaProbe.Packet] {
    let packets: ArraySlice<MediaProbe.Packet> = all[(all.firstIndex(where: \.isKey) ?? 0)...]
    let rest: ArraySlice<MediaProbe.Packet> = packets.dropFirst().drop { $0.presentationTime == nil }
    let isTimed: Bool = !rest.isEmpty && rest.allSatisfy { $0.presentationTime != nil }
    return (isTimed ? packets.prefix(1) + rest : packets).filter { !$0.isHidden }
  }

  /// From the first frame until the movie's end, on the steady clock that they were meant for, if there is one.
  private static func times(
    of stamps: [Int], lastDuration: Int, clock: FrameRate, nominal: FrameRate?, in probe: MediaProbe
  ) -> FrameTimes {
    let starts: [Int] = stamps.map { $0 - stamps[0] }
    let last: Int = starts[starts.count - 1]
    let lastSecond: Double = Double(stamps[0] + last) / clock.perSecond
    // Newer versions of ffprobe make up a packet's duration, so the container's word comes first.
    var rest: Double = probe.statedEnd.map { $0 - lastSecond } ?? Double(lastDuration) / clock.perSecond
    if let sound = probe.soundSpan {
      rest = max(rest, sound.upperBound - lastSecond)
      if rest < 1 / (nominal ?? clock).perSecond + soundPadding { rest = 0 }
    }
    func times(resting seconds: Double) -> FrameTimes {
      let ticks = Int((seconds * clock.perSecond).clamped(to: 0...1e15).rounded())
      return FrameTimes(starts: starts, end: last + ticks, ticksPerSecond: clock)
    }
    let given: FrameTimes = times(resting: rest)
    let rates: [FrameRate] = [nominal, FrameRate(nearest: given.meanRate)].compactMap { $0 }
    return rates.lazy.compactMap { given.steadied(at: $0, tolerance: 1 / clock.perSecond) }.first
      ?? rates.filter { $0 >= minAlignedRate }.lazy.compactMap(given.aligned).first
      ?? times(resting: max(rest, shortestLastFrame))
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
