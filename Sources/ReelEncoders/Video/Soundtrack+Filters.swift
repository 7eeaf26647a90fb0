import ReelGraphics
import ReelSystem

extension Soundtrack {
  private static let sampleRate: Int = 48_000

  /// What one `atempo` filter takes in every version of ffmpeg.
  private static let tempos: ClosedRange<Double> = 0.5...2

  /// ffmpeg's input, if it needs one, and the filters that make a stereo track of exactly `length` seconds from it.
  func arguments(lasting length: Double) -> (input: [String], graph: String) {
    let cut: String = "atrim=end_sample=\(Self.samples(length))"
    let skipped: Double = max(0, -begin) * speed
    let heard: Range<Double> = min(part.lowerBound + skipped, part.upperBound)..<part.upperBound
    guard let path, !heard.isEmpty, begin < length else {
      return ([], "anullsrc=r=\(Self.sampleRate):cl=stereo,\(cut)[sound]")
    }
    let start: Double = max(0, begin)
    let end: Double = min(length, start + (heard.upperBound - heard.lowerBound) / speed)
    var filters: [String] = [
      "asetpts=PTS-(\(origin))/TB", "aresample=\(Self.sampleRate):first_pts=0",
      "aformat=sample_fmts=fltp:channel_layouts=stereo",
      "atrim=start_sample=\(Self.samples(heard.lowerBound)):end_sample=\(Self.samples(heard.upperBound))",
      "asetpts=N/SR/TB",
    ]
    filters += tempoSteps.map { "atempo=\($0)" } + ["volume=\(volume)"]
    if fadeIn > 0 { filters.append("afade=in:ns=\(max(1, Self.samples(fadeIn)))") }
    if fadeOut > 0 {
      let first: Int = Self.samples(max(0, end - start - fadeOut))
      filters.append("afade=out:ss=\(first):ns=\(max(1, Self.samples(end - start) - first))")
    }
    filters += ["adelay=\(Self.samples(start))S:all=1", "apad", cut, "asetpts=N/SR/TB"]
    return (["-copyts"] + FFmpeg.input(path), "[1:a:0]\(filters.joined(separator: ","))[sound]")
  }

  private static func samples(_ seconds: Double) -> Int { Int((seconds * Double(sampleRate)).rounded()) }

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
