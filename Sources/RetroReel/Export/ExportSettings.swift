import ReelEncoders
import ReelPresets
import ReelScene
import ReelSchema

/// The options of an export. The command line and a manifest's jobs have them under the same names.
struct ExportSettings: Sendable {
  var format: Format?
  var stillTime: Time?
  var frames: ClosedRange<Int>?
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
        "Lower makes a smaller file. A GIF's default is 90."),
      Key("dither", \.encoder.dithers, .boolean, "Dithers a GIF with a fixed pattern: smoother gradients, more bytes."),
      Key(
        "matte", \.encoder.matte, Kind.color.optional,
        "The color that soft edges blend to where the format has no alpha."),
      strict,
    ])

  /// It is read before the preset is, by the job.
  static let strict: Key<ExportSettings> = Key("strict", .boolean, "Makes every warning an error.") { _, _ in }
}
