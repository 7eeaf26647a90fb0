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

  /// AV1's runs from 63 to 4. At the standard quality it is about as faithful as the standard GIF.
  private static let av1RateFactor: (worst: Int, span: Int) = (63, 59)

  let pixelFormat: String
  var layout: VideoPicture.Layout = .rgba
  let hasAlpha: Bool

  /// Subsampled colour needs even sides.
  let needsEvenSides: Bool
  var isForEditing: Bool = false

  /// Nil for an animated picture.
  let soundArguments: String?
  let arguments: @Sendable (_ quality: Int, _ bitRate: Int?) -> String

  /// Left alone, x264 lets the processor's vector units round differently. A store wants its bit rate met, so a quiet
  /// scene is padded; and only on one thread does x264 keep to a rate in the same way each time.
  static let h264: VideoCodec = VideoCodec(
    pixelFormat: "yuv420p", layout: .subsampled, hasAlpha: false, needsEvenSides: true,
    soundArguments: "-c:a aac -b:a 256k"
  ) { quality, bitRate in
    let rateFactor: Double = Double(h264RateFactor.atZero - h264RateFactor.fall * quality) / 100
    let rate: String =
      bitRate.map { "-b:v \($0) -maxrate \($0) -bufsize \($0) -threads 1 -x264-params cpu-independent=1:filler=1" }
      ?? "-crf \(rateFactor) -x264-params cpu-independent=1"
    return "-c:v libx264 \(rate) -chroma_sample_location center -movflags +faststart"
  }

  static let vp9: VideoCodec = VideoCodec(
    pixelFormat: "yuva420p", hasAlpha: true, needsEvenSides: true, soundArguments: "-c:a libopus -b:a 128k"
  ) { quality, bitRate in
    let rate: String =
      bitRate.map { "-b:v \($0)" } ?? "-b:v 0 -crf \(vp9RateFactor.worst - quality * vp9RateFactor.span / 100)"
    return "-c:v libvpx-vp9 \(rate) -deadline good -cpu-used 3 -auto-alt-ref 0"
  }

  static let proRes: VideoCodec = VideoCodec(
    pixelFormat: "yuva444p10le", hasAlpha: true, needsEvenSides: false, isForEditing: true,
    soundArguments: "-c:a pcm_s16le"
  ) { quality, _ in
    let quantizer: Int = proResQuantizer.best + (100 - quality) * proResQuantizer.span / 100
    return "-c:v prores_ks -profile:v 4444 -vendor apl0 -qscale:v \(quantizer)"
  }

  /// Subsampled colour would smear small coloured text.
  static let av1: VideoCodec = VideoCodec(
    pixelFormat: "yuv444p", hasAlpha: false, needsEvenSides: false, soundArguments: nil
  ) { quality, _ in
    "-c:v libaom-av1 -b:v 0 -crf \(av1RateFactor.worst - quality * av1RateFactor.span / 100) -cpu-used 6"
  }

  /// Whether it is shown as an image is: looping, silent and in full range.
  var isPicture: Bool { soundArguments == nil }

  /// A store wants a constant rate, and so does an editor, whose codec has no frames that depend on others.
  func keepsEveryFrame(with settings: EncoderSettings) -> Bool { isForEditing || settings.bitRate != nil }

  /// No word holds anything of the user's but the two paths, which are marked as files.
  func command(for clip: Clip, settings: EncoderSettings, container: String, output: String)
    -> [String]
  {
    // The pixels keep sRGB's curve. Safari would show them paler under BT.709's tag.
    let transfer: String = "iec61966-2-1"
    let range: String = isPicture ? "pc" : "tv"
    let conversion: String =
      "scale=out_color_matrix=bt709:out_range=\(range):flags=accurate_rnd+full_chroma_int+bitexact,format=\(pixelFormat),"
    // ProRes takes its colour tags from the frames, and ignores the options.
    let filters: String =
      (layout == .rgba ? conversion : "")
      + "setparams=range=\(range):colorspace=bt709:color_primaries=bt709:color_trc=\(transfer)"
    // Where every frame is kept, those that were not sent are repeated after the conversion. From 7.1 on, ffmpeg takes a
    // last frame that follows a gap to last as long as that gap, so the repeats are counted.
    let pace: String = keepsEveryFrame(with: settings) ? ",fps=\(clip.rate),trim=end_frame=\(clip.frames.count)" : ""
    let sound: (input: [String], graph: String)? =
      isPicture ? nil : clip.sound.arguments(lasting: Double(clip.frames.count) / clip.rate.perSecond)
    let tracks: String =
      sound.map {
        "-filter_complex \($0.graph) -map 0:v -map [sound] -map_metadata -1 -map_chapters -1 \(soundArguments ?? "")"
      } ?? ""
    // Without -xerror, ffmpeg exits with 0 when only its last writes fail. The bytes depend on the thread count.
    let opening: String = """
      ffmpeg -v error -xerror -nostdin -y \
      -f ivf -c:v rawvideo -i pipe:0
      """
    let rest: String = """
      \(tracks) -vf \(filters)\(pace) -fps_mode passthrough -threads 4 \
      \(arguments(settings.quality ?? Self.standardQuality, settings.bitRate)) \
      \(settings.h264Level.map { "-profile:v high -level:v \($0)" } ?? "") \
      -color_range \(range) -colorspace bt709 -color_primaries bt709 -color_trc \(transfer) -bitexact -f \(container)
      """
    func words(_ text: String) -> [String] { text.split(separator: " ").map(String.init) }
    return words(opening) + (sound?.input ?? []) + words(rest) + ["file:\(output)"]
  }
}
