import ReelGraphics
import ReelSystem

extension Format {
  package static let mp4: Format = video("mp4", VideoCodec.h264)
  package static let webM: Format = video("webm", VideoCodec.vp9)
  package static let mov: Format = video("mov", VideoCodec.proRes)

  private static func video(_ name: String, _ codec: VideoCodec) -> Format {
    Format(name: name, fileExtension: name, standardQuality: VideoCodec.standardQuality) {
      try VideoEncoder($0, codec: codec, container: name)
    }
  }
}

/// Pipes frames to the `ffmpeg` on the PATH. It writes a scratch file, since its containers must seek.
final class VideoEncoder: FrameEncoder {
  private let sink: any ByteSink
  private let file: ScratchFile
  private let ffmpeg: ChildProcess

  /// The canvas, with its last column and row repeated where the sides must be even.
  private let padded: Bitmap
  private let canvas: PixelRect
  private let matte: Pixel?
  private let hasOwnMatte: Bool
  private var hasFlattened: Bool = false

  init(_ encoding: Encoding, codec: VideoCodec, container: String) throws {
    let clip: Clip = encoding.source.clip
    let even: Int = codec.needsEvenSides ? 1 : 0
    canvas = clip.canvas
    padded = Bitmap(
      unfilled: PixelRect(width: canvas.width + canvas.width & even, height: canvas.height + canvas.height & even))
    matte = codec.hasAlpha ? nil : Pixel((encoding.settings.matte ?? .white).withAlpha(1))
    hasOwnMatte = encoding.settings.matte != nil
    sink = try encoding.destination.open(file: 0)
    file = try ScratchFile(isNamed: true)
    let quality: Int = encoding.settings.quality ?? VideoCodec.standardQuality
    let command: [String] = codec.command(
      size: padded.bounds, rate: clip.rate, quality: quality, container: container, output: file.path)
    do {
      ffmpeg = try ChildProcess(command, patience: .seconds(60 + canvas.area / 100_000)) { [path = file.path] in
        FileSystem.size(of: path)
      }
    } catch let error as SystemError where error.isAboutMissingFile {
      let mend: String = "install it with 'apt-get install ffmpeg' or 'brew install ffmpeg'"
      throw EncoderError("video needs ffmpeg, which is not on the PATH; \(mend)")
    }
  }

  var notes: [String] {
    let backdrop: String = hasOwnMatte ? "the matte" : "white; give --matte for another color"
    return hasFlattened ? ["an MP4 has no transparency, so it was flattened on \(backdrop)"] : []
  }

  func append(_ patch: Bitmap) throws {
    let flat: Bitmap = patch.mapTranslucent { [matte] in matte.map($0.over) ?? $0.straightened }
    hasFlattened = hasFlattened || (matte != nil && flat !== patch)
    padded.copy(from: flat)
    if padded.bounds.width > canvas.width {
      for y in patch.bounds.rows { padded[canvas.maxX, y] = padded[canvas.maxX - 1, y] }
    }
    if padded.bounds.height > canvas.height { padded.row(canvas.maxY).copy(from: padded.row(canvas.maxY - 1)) }
    try quotingFailure { try padded.elements.withUnsafeMutableBytes { try ffmpeg.write(UnsafeRawBufferPointer($0)) } }
  }

  func finish() throws {
    try quotingFailure(ffmpeg.finish)
    guard FileSystem.size(of: file.path) > 0 else { throw EncoderError("ffmpeg wrote nothing") }
    try file.copy(to: sink)
    try sink.close()
  }

  private func quotingFailure(_ work: () throws -> Void) throws {
    do {
      try work()
    } catch let failure as ChildProcess.Failure {
      let lines: [Substring] = failure.words.split(whereSeparator: \.isNewline).suffix(8)
      throw EncoderError(
        (["ffmpeg \(failure.cause)\(lines.isEmpty ? "" : ", and said:")"] + lines).joined(separator: "\n"))
    }
  }
}
