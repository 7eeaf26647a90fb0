import ReelEncoders
import ReelGraphics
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
    /// Chooses the scale that gives this many pixels across; with `height`, the picture fits inside both.
    public var width: Int?
    /// Chooses the scale that gives this many pixels down.
    public var height: Int?
    /// Exports only this part of the scene's time.
    public var trim: TimeRange?
    /// Plays it this many times as fast; nil for once.
    public var speed: ExactNumber?
    /// Plays it forwards and then backwards, with neither end shown twice.
    public var bounces: Bool = false
    /// Rests on the last frame for this much longer.
    public var hold: Time?
    /// From 1 to 100; nil for the format's default.
    public var quality: Int?
    /// The bits a second of an MP4's or a WebM's picture, in place of the quality.
    public var bitRate: Int?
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
  var trim: Trim?
  var pace: FrameClock.Pace = FrameClock.Pace()
  var maxBytes: Int?
  var encoder: EncoderSettings = EncoderSettings()
}

extension Reel.ExportOptions {
  private static let sides: ClosedRange<Int> = 1...PixelRect.longestSide

  /// A manifest's jobs have these keys, and the command line has an option for each.
  package static let fields: FieldTable<Self, ExportSettings> = FieldTable(
    "the options",
    [
      Field("format", \.format, .format, into: \.format, "The format, where the output's name does not tell it."),
      Field("at", \.at, .time, into: \.stillTime, "One still, at exactly this time of the scene."),
      Field(
        "frames", \.frames, .frameRange, into: \.frames, "Only the frames A to B inclusive, under their own numbers."),
      // These two choose the scale at which the preset is loaded.
      Field("width", \.width, .integer(Self.sides), "Chooses the scale that gives this many pixels across.") { _, _ in
      },
      Field("height", \.height, .integer(Self.sides), "The same, down. With both, the picture fits inside.") { _, _ in
      },
      Field("trim", \.trim, .timeRange, into: \.trim, "Only this part of the scene's time: `2..8`, `2..` or `..8`."),
      Field("speed", \.speed, .pace, into: \.pace.speed, "Plays it this many times as fast."),
      Field(
        "bounce", \.bounces, .boolean, into: \.pace.bounces,
        "Forwards and then backwards, with neither end shown twice."),
      Field("hold", \.hold, .duration, into: \.pace.hold, "Rests on the last frame for this much longer."),
      Field(
        "quality", \.quality, .integer(Quality.levels), into: \.encoder.quality,
        "Lower makes a smaller file. By default a GIF has 90 and a video 85; APNG and WebP are lossless."),
      Field(
        "bitrate", \.bitRate, .bitRate, into: \.encoder.bitRate,
        "Bits a second for an MP4 or a WebM, in place of the quality: `800k` or `10M`."),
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
    if at != nil {
      try context.place.refuse(
        ["frames": frames != nil, "trim": trim != nil, "speed": speed != nil, "bounce": bounces, "hold": hold != nil],
        beside: "at")
    }
    return settings
  }

  /// The description at the scale that `width` and `height` choose; nil if neither is given.
  func resizing(_ description: Reel.Description) -> Reel.Description? {
    let scales: [Double] = [(width, description.size.width), (height, description.size.height)].compactMap {
      pixels, points in
      pixels.flatMap { Self.sides.contains($0) ? Double($0) / points : nil }
    }
    return scales.min().map { scale in description.with { $0.scale = scale } }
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

  private static let bitUnits: [Unit] = ["bit/s", "bps", ""].flatMap {
    [Unit("k" + $0, times: 1e3), Unit("m" + $0, times: 1e6)]
  }

  fileprivate static let byteCount: Self = amount(
    "size", in: byteCounts, units: byteUnits, expecting: "a size, such as 90000, 128KB or 1MiB")
  fileprivate static let bitRate: Self = amount(
    "bits", in: 1e3...1e9, units: bitUnits, expecting: "bits a second, such as 800k or 10M")

  private static func amount(_ form: String, in range: ClosedRange<Double>, units: [Unit], expecting expected: String)
    -> Self
  {
    Self(.named(form)) { node, _ in
      Int(try node.number(in: range, units: units, expecting: expected) + roundingAllowance)
    } lower: {
      Int(try $1.checked(Double($0), in: range))
    }
  }
}
