import ReelEncoders
import ReelPresets
import ReelScene
import ReelSchema

/// The options of an export. The command line and a manifest's jobs have them under the same names.
struct ExportSettings: Sendable {
  var format: Format?
  var stillTime: Time?
  var frames: ClosedRange<Int>?
  var maxBytes: Int?
  var encoder: EncoderSettings = EncoderSettings()

  static let table: Keys<ExportSettings> = Keys(
    "the options",
    [
      Key(
        "format", \.format, Kind.word("format", Format.all.map { ($0.name, $0) }),
        "The format, where the output's name does not tell it."),
      Key("at", \.stillTime, Kind.time.optional, "One still, at exactly this time of the scene."),
      Key("frames", \.frames, Kind.frameRange.optional, "Only the frames A to B inclusive, under their own numbers."),
      Key(
        "quality", \.encoder.quality, Kind.integer(1...100).optional,
        "Lower makes a smaller file. By default a GIF has 90 and a video 85; APNG and WebP are lossless."),
      Key("dither", \.encoder.dithers, .boolean, "Dithers a GIF with a fixed pattern: smoother gradients, more bytes."),
      Key(
        "matte", \.encoder.matte, Kind.color.optional,
        "The color that soft edges blend to where the format has no alpha."),
      Key(
        "columns", \.encoder.columns, Kind.integer(1...16_384).optional,
        "Of a sprite sheet. By default it is as square as it can be."),
      Key("padding", \.encoder.padding, .integer(0...1000), default: "2", "The pixels between a sprite sheet's cells."),
      Key(
        "maxBytes", \.maxBytes, byteCount,
        "Lowers the quality, and then the frame rate, until the file fits: `90000`, `128KB` or `1MiB`."),
      strict,
    ])

  private static let byteCount: Kind<Int?> = Kind(.named("size")) { node, _ in
    let prefixes: [(String, Double)] = [
      ("kib", 0x1p10), ("mib", 0x1p20), ("gib", 0x1p30), ("kb", 1e3), ("mb", 1e6), ("gb", 1e9), ("b", 1), ("k", 1e3),
      ("m", 1e6),
    ]
    let size: Double = try node.number(
      in: 1...1e11, units: prefixes.map { Unit($0, times: $1) }, expecting: "a size, such as 90000, 128KB or 1MiB")
    // A product such as 4.1 x 1000 can fall just short of its whole number.
    return Int(size + 1e-6)
  }

  /// It is read before the preset is, by the job.
  static let strict: Key<ExportSettings> = Key("strict", .boolean, "Makes every warning an error.") { _, _ in }
}
