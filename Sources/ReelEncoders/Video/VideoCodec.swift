import ReelGraphics

/// What ffmpeg is told for one kind of video.
struct VideoCodec: Sendable {
  static let standardQuality: Int = 85

  /// Each codec's own scale is a straight line in the quality. H.264's rate factor runs from 51, its worst, to 9.4; it
  /// is worked out in hundredths, so that it prints exactly.
  private static let h264RateFactor: (atZero: Int, fall: Int) = (5140, 42)

  /// VP9's runs from 63, its worst, to 8.
  private static let vp9RateFactor: (worst: Int, span: Int) = (63, 55)

  /// ProRes's quantiser runs from 30 to 1, its best.
  private static let proResQuantizer: (best: Int, span: Int) = (1, 30)

  let pixelFormat: String
  let hasAlpha: Bool

  /// Subsampled colour needs even sides.
  let needsEvenSides: Bool
  let arguments: @Sendable (_ quality: Int) -> String

  static let h264: VideoCodec = VideoCodec(pixelFormat: "yuv420p", hasAlpha: false, needsEvenSides: true) {
    // Left alone, x264 lets the processor's vector units round differently.
    "-c:v libx264 -crf \(Double(h264RateFactor.atZero - h264RateFactor.fall * $0) / 100) "
      + "-x264-params cpu-independent=1 -movflags +faststart"
  }

  static let vp9: VideoCodec = VideoCodec(pixelFormat: "yuva420p", hasAlpha: true, needsEvenSides: true) {
    let rateFactor: Int = vp9RateFactor.worst - $0 * vp9RateFactor.span / 100
    return "-c:v libvpx-vp9 -b:v 0 -crf \(rateFactor) -deadline good -cpu-used 3 -auto-alt-ref 0"
  }

  static let proRes: VideoCodec = VideoCodec(pixelFormat: "yuva444p10le", hasAlpha: true, needsEvenSides: false) {
    let quantizer: Int = proResQuantizer.best + (100 - $0) * proResQuantizer.span / 100
    return "-c:v prores_ks -profile:v 4444 -vendor apl0 -qscale:v \(quantizer)"
  }

  /// No word holds anything of the user's but the scratch file's path, which is marked as a file.
  func command(size: PixelRect, rate: FrameRate, quality: Int, container: String, output: String) -> [String] {
    // The pixels keep sRGB's curve. Safari would show them paler under BT.709's tag.
    let transfer: String = "iec61966-2-1"
    // ProRes takes its colour tags from the frames, and ignores the options.
    let filters: String =
      "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int+bitexact,format=\(pixelFormat),"
      + "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=\(transfer)"
    // Without -xerror, ffmpeg exits with 0 when only its last writes fail. The bytes depend on the thread count.
    let words: String = """
      ffmpeg -v error -xerror -nostdin -y \
      -f rawvideo -pix_fmt rgba -s \(size.width)x\(size.height) -framerate \(rate) -i pipe:0 \
      -vf \(filters) \(arguments(quality)) \
      -color_range tv -colorspace bt709 -color_primaries bt709 -color_trc \(transfer) \
      -threads 4 -bitexact -f \(container)
      """
    return words.split(separator: " ").map(String.init) + ["file:\(output)"]
  }
}
