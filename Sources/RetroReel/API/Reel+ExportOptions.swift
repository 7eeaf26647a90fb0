import ReelEncoders
import ReelPresets
import ReelScene
import ReelSchema

extension Reel {
  /// The choices of an export. Each format takes those that apply to it.
  public struct ExportOptions: Configurable, Traceable {
    /// The format; nil for the one that the output's name tells.
    public var format: Format?
    /// Exports one still, at this time of the scene.
    public var at: Time?
    /// Exports only these frames, under their own numbers.
    public var frames: ClosedRange<Int>?
    /// From 1 to 100; nil for the format's default.
    public var quality: Int?
    /// Dithers a GIF.
    public var dithers: Bool
    /// What soft edges blend to where the format has no alpha for them.
    public var matte: Color?
    /// Of a sprite sheet; nil for as square a sheet as can be.
    public var columns: Int?
    /// The pixels between a sprite sheet's cells; nil for 2.
    public var padding: Int?
    /// Lowers the quality, and then the frame rate, until the file has at most this many bytes.
    public var maxBytes: Int?
    /// Makes every warning about the preset an error.
    public var isStrict: Bool = false

    package var origin: Origin = Origin()

    /// ``at``, in seconds.
    public var time: Double? {
      get { at?.value }
      set { at = newValue.map(Time.seconds) }
    }

    /// Creates options; what is left out is as on the command line.
    public init(
      time: Double? = nil, quality: Int? = nil, maxBytes: Int? = nil, matte: Color? = nil, dithers: Bool = false
    ) {
      at = time.map(Time.seconds)
      self.quality = quality
      self.maxBytes = maxBytes
      self.matte = matte
      self.dithers = dithers
    }
  }
}

/// The options of an export, lowered.
package struct ExportSettings: Sendable {
  var format: Format?
  var stillTime: Time?
  var frames: ClosedRange<Int>?
  var maxBytes: Int?
  var encoder: EncoderSettings = EncoderSettings()
}

extension Reel.ExportOptions {
  /// A manifest's jobs have these keys, and the command line has an option for each.
  package static let fields: FieldTable<Self, ExportSettings> = FieldTable(
    "the options",
    [
      Field("format", \.format, .format, into: \.format, "The format, where the output's name does not tell it."),
      Field("at", \.at, .time, into: \.stillTime, "One still, at exactly this time of the scene."),
      Field(
        "frames", \.frames, .frameRange, into: \.frames, "Only the frames A to B inclusive, under their own numbers."),
      Field(
        "quality", \.quality, .integer(Quality.levels), into: \.encoder.quality,
        "Lower makes a smaller file. By default a GIF has 90 and a video 85; APNG and WebP are lossless."),
      Field(
        "dither", \.dithers, .boolean, into: \.encoder.dithers,
        "Dithers a GIF with a fixed pattern: smoother gradients, more bytes."),
      Field(
        "matte", \.matte, .color, into: \.encoder.matte,
        "The color that soft edges blend to where the format has no alpha."),
      Field(
        "columns", \.columns, .integer(1...16_384), into: \.encoder.columns,
        "Of a sprite sheet. By default it is as square as it can be."),
      Field(
        "padding", \.padding, .integer(0...1000), into: \.encoder.padding, default: "2",
        "The pixels between a sprite sheet's cells."),
      Field(
        "maxBytes", \.maxBytes, .byteCount, into: \.maxBytes,
        "Lowers the quality, and then the frame rate, until the file fits: `90000`, `128KB` or `1MiB`."),
      // It applies to the loading of the preset, which comes before the other options are lowered.
      Field("strict", \.isStrict, .boolean, "Makes every warning an error.") { _, _ in },
    ])

  /// From a map of its keys. Those with a problem are reported now, and make `lowered` throw.
  package init(decoding map: Node, log: ProblemLog) throws {
    self = try Self.fields.decodeLeniently(map, onto: Self(), Decoding(log: log))
  }

  func lowered(in appearance: Reel.Appearance, files: InputFiles, log: ProblemLog) throws -> ExportSettings {
    let context = Lowering(origin: origin, files: files, log: log, appearance: appearance)
    let settings: ExportSettings = try Self.fields.lower(self, onto: ExportSettings(), origin: origin, context)
    if at != nil { try context.place.refuse(["frames": frames != nil], beside: "at") }
    return settings
  }
}

extension ValueType<Reel.Format, Format> {
  fileprivate static let format: Self = ValueType<Reel.Format, Reel.Format>
    .word("format", Format.all.map { ($0.name, Reel.Format(name: $0.name)) })
    .then { format, context in
      guard let known = Format.all.first(where: { $0.name == format.name }) else {
        throw context.problem("\(format.name.quoted) cannot be written")
      }
      return known
    }
}

extension ValueType<Int, Int> {
  private static let byteCounts: ClosedRange<Double> = 1...1e11
  private static let byteUnits: [Unit] = [
    ("kib", 0x1p10), ("mib", 0x1p20), ("gib", 0x1p30), ("kb", 1e3), ("mb", 1e6), ("gb", 1e9), ("b", 1), ("k", 1e3),
    ("m", 1e6),
  ].map { Unit($0, times: $1) }

  /// A product such as 4.1 x 1000 can fall just short of its whole number.
  private static let roundingAllowance: Double = 1e-6

  fileprivate static let byteCount: Self = Self(.named("size")) { node, _ in
    Int(
      try node.number(in: byteCounts, units: byteUnits, expecting: "a size, such as 90000, 128KB or 1MiB")
        + roundingAllowance)
  } lower: {
    Int(try $1.checked(Double($0), in: byteCounts))
  }
}
