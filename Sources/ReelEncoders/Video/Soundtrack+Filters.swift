import ReelGraphics
import ReelSystem

extension [Soundtrack] {
  /// ffmpeg's inputs, and the filters that mix them into a stereo track of exactly `length` seconds. Nil for no track.
  func arguments(lasting length: Double) -> (input: [String], graph: String)? {
    guard !isEmpty else { return nil }
    let cut: String = "atrim=end_sample=\(Soundtrack.samples(length))"
    let pieces: [(track: Soundtrack, filters: String)] = compactMap { track in
      track.filters(lasting: length).map { (track, $0) }
    }
    guard !pieces.isEmpty else { return ([], "anullsrc=r=\(Soundtrack.sampleRate):cl=stereo,\(cut)[sound]") }
    let paths: [String] = Set(pieces.compactMap(\.track.path)).sorted()
    var chains: [String] = paths.enumerated().map { number, path in
      let own: [Int] = pieces.indices.filter { pieces[$0].track.path == path }
      return
        "[\(number + 1):a:0]asetpts=PTS-(\(pieces[own[0]].track.origin))/TB,aresample=\(Soundtrack.sampleRate):first_pts=0,"
        + "aformat=sample_fmts=fltp:channel_layouts=stereo,asplit=\(own.count)\(own.map { "[s\($0)]" }.joined())"
    }
    chains += pieces.indices.map { "[s\($0)]\(pieces[$0].filters),apad,\(cut),asetpts=N/SR/TB[p\($0)]" }
    let mix: String = pieces.count > 1 ? "amix=inputs=\(pieces.count):normalize=0" : "anull"
    chains.append(pieces.indices.map { "[p\($0)]" }.joined() + mix + "[sound]")
    return (["-copyts"] + paths.flatMap(FFmpeg.input), chains.joined(separator: ";"))
  }
}

extension Soundtrack {
  fileprivate static let sampleRate: Int = 48_000

  /// What one `atempo` filter takes in every version of ffmpeg.
  private static let tempos: ClosedRange<Double> = 0.5...2

  /// Those that cut it from its file and put it in its place; nil if none of it is heard.
  fileprivate func filters(lasting length: Double) -> String? {
    let heard: Range<Double> = min(part.lowerBound + max(0, -begin) * speed, part.upperBound)..<part.upperBound
    guard path != nil, Self.samples(heard.lowerBound) < Self.samples(heard.upperBound), begin < length else {
      return nil
    }
    let start: Double = max(0, begin)
    let end: Double = min(length, start + (heard.upperBound - heard.lowerBound) / speed)
    var filters: [String] = [
      "atrim=start_sample=\(Self.samples(heard.lowerBound)):end_sample=\(Self.samples(heard.upperBound))",
      "asetpts=N/SR/TB",
    ]
    filters += tempoSteps.map { "atempo=\($0)" } + (volume == 1 ? [] : ["volume=\(volume)"])
    if fadeIn > 0 { filters.append("afade=in:ns=\(max(1, Self.samples(fadeIn)))") }
    if fadeOut > 0 {
      let first: Int = Self.samples(max(0, end - start - fadeOut))
      filters.append("afade=out:ss=\(first):ns=\(max(1, Self.samples(end - start) - first))")
    }
    return (filters + ["adelay=\(Self.samples(start))S:all=1"]).joined(separator: ",")
  }

  fileprivate static func samples(_ seconds: Double) -> Int { Int((seconds * Double(sampleRate)).rounded()) }

  /// Factors that multiply to the speed. They keep the pitch.
  private var tempoSteps: [Double] {
    var steps: [Double] = []
    var rest: Double = speed
    while rest != 1 {
      steps.append(rest.clamped(to: Self.tempos))
      rest /= steps[steps.count - 1]
    }
    return steps
  }
}
