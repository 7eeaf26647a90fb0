import ReelGraphics
import ReelSystem

/// Finds where a recording's sound rises above its own background for longer than a click.
enum Speech {
  private static let sampleRate: Int = 8000

  /// As mean squares of full scale: -45 dB, under which nothing is meant to be heard, and 10 dB over the room's noise.
  private static let minPower: Double = 3e-5
  private static let minRise: Double = 10

  /// In tenths of a second: a breath between words, and the shortest word.
  private static let maxBreath: Int = 6
  private static let minLength: Int = 3

  static func stretches(in sound: Soundtrack) throws -> [Range<Double>] {
    guard let path = sound.path else { return [] }
    let powers: [Double] = try UnreadableInput.naming(path) {
      try FFmpeg.explaining { try Self.powers(at: path, origin: sound.origin) }
    }
    let background: Double = powers.sorted().dropFirst(powers.count / 10).first ?? 0
    var found: [Range<Int>] = []
    for index in powers.indices where powers[index] > max(minPower, minRise * background) {
      let start: Int =
        found.last.map { index - $0.upperBound <= maxBreath } == true ? found.removeLast().lowerBound : index
      found.append(start..<index + 1)
    }
    let rate = Double(ScreenActivity.samplesPerSecond)
    return found.filter { $0.count >= minLength }.map { Double($0.lowerBound) / rate..<Double($0.upperBound) / rate }
  }

  private static func powers(at path: String, origin: Double) throws -> [Double] {
    let filters: String = "asetpts=PTS-(\(origin))/TB,aresample=\(sampleRate):first_pts=0"
    let output: [String] = ["-map", "0:a:0", "-af", filters, "-ac", "1", "-f", "s16le", "pipe:1"]
    let child: ChildProcess = try FFmpeg.start(
      ["ffmpeg", "-v", "error", "-nostdin", "-copyts"] + FFmpeg.input(path) + output, output: .data,
      patience: .seconds(60))
    let samples = Plane<Int16>(count: sampleRate / ScreenActivity.samplesPerSecond, filledWith: 0)
    var powers: [Double] = []
    while try samples.elements.withUnsafeMutableBytes(child.read(into:)) {
      powers.append(
        Double(samples.elements.reduce(0) { $0 + Int($1) * Int($1) }) / Double(samples.elements.count) / 0x1p30)
    }
    try child.finish()
    return powers
  }
}
