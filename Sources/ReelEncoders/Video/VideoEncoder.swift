import ReelGraphics
import ReelSystem

extension FrameWriter {
  package static let mp4: FrameWriter = video("mp4", .h264, choices: [.quality, .bitrate, .matte])
  package static let webM: FrameWriter = video("webm", .vp9, choices: [.quality, .bitrate])
  package static let mov: FrameWriter = video("mov", .proRes, choices: [.quality])
  package static let avif: FrameWriter = {
    var writer: FrameWriter = video("avif", .av1, choices: [.quality, .matte, .plays])
    writer.fastestRate = .fastestInMilliseconds
    // ffmpeg 5.1 cannot write a number of plays.
    writer.check = { clip, _ in
      guard clip.plays.count != nil, clip.frames.count > 1 else { return }
      throw OperationError("an AVIF plays for ever; set \(option: "plays") to forever, or make a WebP")
    }
    return writer
  }()

  private static func video(_ name: String, _ codec: VideoCodec, choices: Set<EncoderSettings.Choice>) -> FrameWriter {
    FrameWriter(
      standardQuality: .level(VideoCodec.standardQuality),
      usesFFmpeg: true, choices: choices
    ) {
      try VideoEncoder($0, codec: codec, container: name)
    }
  }
}

/// Pipes frames to the `ffmpeg` on the PATH. It writes a scratch file, since its containers must seek.
final class VideoEncoder: FrameEncoder {
  /// An ffmpeg that makes no progress is given up after a minute, and a second more for so many pixels of a frame.
  private static let minPatience: Int = 60
  private static let pixelsPerSecondOfPatience: Int = 100_000

  /// A ProRes file's first frame begins within this. After its mark and a length comes its bitstream's version, and
  /// alpha is defined only from version 1.
  private static let openingLength: Int = 64

  /// A still stretch of more seconds than this is thinned to a frame a second. Some stay at its ends: a decoder takes its
  /// rate and its delay from them, and the encoder refines the picture over them.
  private static let maxFullHold: Double = 2
  private static let framesKeptAtEnds: Int = 6

  /// A stretch of fewer pixels in all takes under a second to encode, which is not worth an uneven rate.
  private static let maxPixelsInFullHold: Int = 50_000_000

  private let sink: any ByteSink
  private let file: ScratchFile
  private let ffmpeg: ChildProcess
  private let codec: VideoCodec
  private let picture: VideoPicture
  private let canvas: PixelRect
  private let matte: Pixel?
  private let hasOwnMatte: Bool
  private let rate: FrameRate
  private let keepsEveryFrame: Bool

  /// Those that show the present picture. The first has been sent.
  private var frames: Range<Int> = 0..<0
  private var hasBeenTranslucent: Bool = false
  private var hasOldAlpha: Bool = false

  init(_ encoding: Encoding, codec: VideoCodec, container: String) throws {
    let clip: Clip = encoding.source.clip
    self.codec = codec
    canvas = clip.canvas
    rate = clip.rate
    keepsEveryFrame = codec.keepsEveryFrame(with: encoding.settings)
    picture = VideoPicture(canvas: canvas, needsEvenSides: codec.needsEvenSides, layout: codec.layout)
    matte = codec.hasAlpha ? nil : Pixel((encoding.settings.matte ?? .white).withAlpha(1))
    hasOwnMatte = encoding.settings.matte != nil
    sink = try encoding.destination.open(file: 0)
    file = try ScratchFile(isNamed: true)
    let command: [String] = codec.command(
      for: clip, settings: encoding.settings, container: container, output: file.path)
    let patience: Duration = .seconds(Self.minPatience + canvas.area / Self.pixelsPerSecondOfPatience)
    ffmpeg = try FFmpeg.start(command, output: .messages, patience: patience) { [path = file.path] in
      FileSystem.size(of: path)
    }
  }

  var notes: [String] {
    guard hasBeenTranslucent else { return [] }
    if hasOldAlpha {
      return ["editors on Apple silicon are reported to show this ffmpeg's ProRes as opaque; use ffmpeg 7 or newer"]
    }
    let backdrop: String = hasOwnMatte ? "the matte" : "white; give \(option: "matte") for another color"
    return matte == nil || codec.isPicture ? [] : ["an MP4 has no transparency, so it was flattened on \(backdrop)"]
  }

  func append(_ patch: Bitmap) throws {
    let flat: Bitmap = patch.mapTranslucent { [matte] in matte.map($0.over) ?? $0.straightened }
    hasBeenTranslucent = hasBeenTranslucent || flat !== patch
    if hasBeenTranslucent, codec.isPicture, !hasOwnMatte {
      throw OperationError("an AVIF is written without transparency; give \(option: "matte") a color, or make a WebP")
    }
    let changed: PixelRect = frames.isEmpty ? canvas : picture.padded.areaOfDifference(from: flat)
    guard !changed.isEmpty else {
      frames = frames.lowerBound..<frames.upperBound + 1
      return
    }
    try sendRepeats()
    frames = frames.upperBound..<frames.upperBound + 1
    picture.update(changed, from: flat)
    try send(as: frames.lowerBound)
  }

  private func sendRepeats() throws {
    let isLong: Bool =
      Double(frames.count) > Self.maxFullHold * rate.perSecond
      && frames.count * canvas.area > Self.maxPixelsInFullHold
    let step: Int = isLong ? max(1, Int(saturating: rate.perSecond)) : 1
    for (offset, frame) in frames.enumerated().dropFirst() {
      let isNearEnd: Bool = min(offset, frames.count - 1 - offset) < Self.framesKeptAtEnds
      if keepsEveryFrame ? frame == frames.last : isNearEnd || offset.isMultiple(of: step) { try send(as: frame) }
    }
  }

  private func send(as frame: Int) throws {
    try FFmpeg.explaining {
      let opening: [UInt8] =
        frame == 0 ? IVFStream.header(size: picture.padded.bounds, layout: codec.layout, rate: rate) : []
      try (opening + IVFStream.frameHeader(byteCount: picture.byteCount, number: frame)).withUnsafeBytes(ffmpeg.write)
      try picture.write(to: ffmpeg.write)
    }
  }

  func finish() throws {
    try sendRepeats()
    try FFmpeg.explaining { try ffmpeg.finish() }
    guard FileSystem.size(of: file.path) > 0 else { throw OperationError("ffmpeg wrote nothing") }
    let opening: [UInt8] = try Descriptor(reading: file.path).read(upTo: Self.openingLength)
    hasOldAlpha =
      opening.firstRange(of: "icpf".utf8).map { opening.dropFirst($0.upperBound + 2).starts(with: [0, 0]) } ?? false
    try file.copy(to: sink)
    try sink.close()
  }
}
