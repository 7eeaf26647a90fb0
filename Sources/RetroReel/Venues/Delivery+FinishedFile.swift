import ReelAssets
import ReelGraphics
import ReelInputs
import ReelSchema
import ReelSystem

extension Delivery {
  /// The index of an MP4 of ours comes first, and names its codec within this.
  private static let openingLength: Int = 4096

  /// Where a PNG has its colour type, whose third bit is that of an alpha channel.
  private static let colorTypeOffset: Int = 25
  private static let highProfile: UInt8 = 100

  /// The most that the sound and the container add to the picture's bits a second.
  private static let overhead: Double = 300_000

  /// Reads a finished file as any other input is read, and throws if it breaks the rule.
  func checkFile(at path: String, format: Reel.Format) throws {
    do {
      try read(path, format: format)
    } catch let refusal as Diagnostic {
      // The input was sound, so this is the export's failure.
      throw OperationError(refusal.message)
    }
  }

  private func read(_ path: String, format: Reel.Format) throws {
    let byteCount: Int = FileSystem.size(of: path)
    if byteCount > rule.maxBytes ?? .max {
      throw refusal(rule.byteLimit, has: byteCount.byteSize, "show less detail, or a smaller picture")
    }
    guard format.frameWriter != nil else { return }
    let opening: [UInt8] = try Descriptor(reading: path).read(upTo: Self.openingLength)
    if rule.isOpaque == true, (opening.dropFirst(Self.colorTypeOffset).first ?? 0) & 4 != 0 {
      throw refusal(rule.alphaLimit, "remove the blend mode that erases the background")
    }
    if let level = rule.h264Level {
      // A version, the profile, its constraints, and the level.
      let record: [UInt8] = opening.firstRange(of: "avcC".utf8).map { Array(opening[$0.upperBound...].prefix(4)) } ?? []
      guard record.count == 4, record[1] == Self.highProfile, record[3] <= level else {
        throw refusal(rule.levelLimit, "use an ffmpeg with a full x264")
      }
    }
    let file: any Recording = try InputFiles().recording(FileReference(name: path, location: nil))
    let times: FrameTimes = file.times
    try check(
      Facts(
        size: file.size, frameCount: times.starts.count, seconds: times.seconds, fps: times.rate.perSecond,
        hasSound: file.sound != nil))
    let rate: Double = 8 * Double(byteCount) / times.seconds
    if let rates = rule.bitRate, !(Double(rates[0])...Double(rates[1]) + Self.overhead).contains(rate) {
      throw refusal(
        rule.bitRateLimit, has: ((rate / 1e5).rounded() / 10).plain, "choose a \(option: "bitrate") nearer the middle")
    }
  }
}
