import ReelPresets

extension Reel {
  /// A kind of output.
  public struct Format: Hashable, Sendable {
    let name: String

    package init(name: String) { self.name = name }

    /// An animated GIF.
    public static let gif: Format = Format(name: "gif")

    /// A PNG still, or with a folder's path a sequence.
    public static let png: Format = Format(name: "png")

    /// An animated PNG.
    public static let apng: Format = Format(name: "apng")

    /// An animated WebP.
    public static let webP: Format = Format(name: "webp")

    /// An animated SVG: outlines and keyframes, sharp at any size.
    public static let svg: Format = Format(name: "svg")

    /// H.264 video, by ffmpeg.
    public static let mp4: Format = Format(name: "mp4")

    /// VP9 video with alpha, by ffmpeg.
    public static let webM: Format = Format(name: "webm")

    /// ProRes 4444 video with alpha, by ffmpeg.
    public static let mov: Format = Format(name: "mov")

    /// A PNG with a cell for every frame. Beside a file, its atlas is written too.
    public static let spriteSheet: Format = Format(name: "sheet")

    /// The frames' bytes one after another: sRGB red, green and blue, and straight alpha.
    public static let raw: Format = Format(name: "raw")
  }
}
