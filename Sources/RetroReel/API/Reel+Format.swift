import ReelDescription
import ReelEncoders
import ReelGraphics
import ReelLottie
import ReelLottieWriter
import ReelMotion
import ReelSVGWriter
import ReelScene
import ReelSystem

/// Writes a format from the scene itself, and not from its frames. It throws for what the format cannot show.
typealias SceneWriter = @Sendable (Preset, SampleClock) throws -> (bytes: [UInt8], warnings: [String])

extension Reel {
  /// A kind of output.
  public struct Format: Hashable, Sendable {
    enum Writer {
      case frames(FrameWriter)
      case scene(SceneWriter)
      case contactSheet
    }

    /// What users call it.
    package let name: String
    let writer: Writer

    /// The extension that chooses this format by itself.
    package private(set) var fileExtension: String?

    /// Another format's extension, which this one may have if it is asked for by name.
    package private(set) var borrowedExtension: String?

    /// The extension of a second file, which is written beside the first.
    private(set) var companionExtension: String?

    /// Whether it is one file that plays, which can be held to a number of bytes.
    private(set) var isAnimation: Bool = true

    /// An animated GIF.
    public static let gif: Format = Format(name: "gif", writer: .frames(.gif), fileExtension: "gif")

    /// A PNG still, or with a folder's path a sequence.
    public static let png: Format = Format(name: "png", writer: .frames(.png), fileExtension: "png", isAnimation: false)

    /// An animated PNG.
    public static let apng: Format = Format(
      name: "apng", writer: .frames(.apng), fileExtension: "apng", borrowedExtension: "png")

    /// An animated WebP.
    public static let webP: Format = Format(name: "webp", writer: .frames(.webP), fileExtension: "webp")

    /// An animated AVIF, by ffmpeg. It has no transparency, and plays for ever.
    public static let avif: Format = Format(name: "avif", writer: .frames(.avif), fileExtension: "avif")

    /// An animated SVG: outlines and keyframes, sharp at any size.
    public static let svg: Format = Format(name: "svg", writer: .scene(svgFile), fileExtension: "svg")

    /// A Lottie animation for an app to play, packed as a `.lottie`.
    public static let lottie: Format = Format(name: "lottie", writer: .scene(dotLottieFile), fileExtension: "lottie")

    /// A Lottie animation as plain JSON.
    public static let lottieJSON: Format = Format(name: "json", writer: .scene(lottieFile), fileExtension: "json")

    /// H.264 video, by ffmpeg.
    public static let mp4: Format = Format(name: "mp4", writer: .frames(.mp4), fileExtension: "mp4")

    /// VP9 video with alpha, by ffmpeg.
    public static let webM: Format = Format(name: "webm", writer: .frames(.webM), fileExtension: "webm")

    /// ProRes 4444 video with alpha, by ffmpeg.
    public static let mov: Format = Format(name: "mov", writer: .frames(.mov), fileExtension: "mov")

    /// A PNG with a cell for every frame. Beside a file, its atlas is written too.
    public static let spriteSheet: Format = Format(
      name: "sheet", writer: .frames(.sheet), borrowedExtension: "png", companionExtension: "json", isAnimation: false)

    /// One PNG of 12 to 30 evenly spaced frames, with their times and with rulers.
    public static let contactSheet: Format = Format(
      name: "contact", writer: .contactSheet, borrowedExtension: "png", isAnimation: false)

    /// The frames' bytes one after another: sRGB red, green and blue, and straight alpha.
    public static let raw: Format = Format(name: "raw", writer: .frames(.raw), isAnimation: false)

    package static let all: [Format] = [
      .gif, .png, .apng, .webP, .avif, .svg, .lottie, .lottieJSON, .mp4, .webM, .mov, .spriteSheet, .contactSheet, .raw,
    ]

    package static func named(_ name: String) -> Format? { all.first { $0.name == name } }

    /// Whether both are the same format.
    public static func == (a: Format, b: Format) -> Bool { a.name == b.name }

    /// Hashes its name.
    public func hash(into hasher: inout Hasher) { hasher.combine(name) }

    /// The path of the second file of an output.
    func companion(of path: String) -> String? {
      companionExtension.map { "\(FilePath.folder(of: path))\(FilePath.stemAndExtension(of: path).stem).\($0)" }
    }

    /// Nil for a format that is written from the scene.
    var frameWriter: FrameWriter? {
      if case .frames(let writer) = writer { writer } else { nil }
    }

    /// The choices that make a difference to it.
    var choices: Set<EncoderSettings.Choice> { frameWriter?.choices ?? (self == .svg ? [.plays] : []) }
  }
}

@Sendable private func svgFile(of preset: Preset, clock: SampleClock) throws -> (bytes: [UInt8], warnings: [String]) {
  let document = try SVGDocument(
    preset.scene, background: preset.settings.background, summary: preset.settings.summary, clock: clock)
  return (try document.bytes(), document.warnings)
}

@Sendable private func lottieFile(of preset: Preset, clock: SampleClock) throws -> (bytes: [UInt8], warnings: [String])
{
  (try LottieDocument(preset.scene, background: preset.settings.background, clock: clock).bytes, [])
}

@Sendable private func dotLottieFile(of preset: Preset, clock: SampleClock) throws -> (
  bytes: [UInt8], warnings: [String]
) {
  (try LottieFile.container(holding: lottieFile(of: preset, clock: clock).bytes), [])
}
