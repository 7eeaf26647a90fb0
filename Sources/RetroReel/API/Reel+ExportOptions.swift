import ReelDescription
import ReelEncoders
import ReelGraphics
import ReelInputs
import ReelKeys
import ReelScene
import ReelSchema

extension Reel {
  /// The choices of an export. Each format takes those that apply to it.
  public struct ExportOptions: Configurable, Traceable {
    /// The format, where the output's name does not tell it.
    public var format: Reel.Format?
    /// Makes the file that a store or a chat accepts, such as `app-store-iphone-6.9`. `retroreel list destinations` has them all.
    public var destination: String?
    /// One still, at exactly this time of the scene.
    public var at: Time?
    /// Only the frames A to B inclusive, under their own numbers.
    public var frames: ClosedRange<Int>?
    /// Chooses the scale that gives this many pixels across.
    public var width: Int?
    /// Chooses the scale that gives this many pixels down. With a width too, the picture fits inside both.
    public var height: Int?
    /// Exactly this many pixels: `1080x1920`. A `resizable` preset is laid out again, and any other is centred on its background.
    public var pixels: Size?
    /// Only this part of the scene's time: `2..8`, `2..` or `..8`.
    public var trim: TimeRange?
    /// Leaves these seconds out of the scene's one recording: `3..5.5`. May be repeated.
    public var cuts: [TimeRange] = []
    /// Keeps only this part of that recording's picture, in its pixels: `0,40,750,1294`.
    public var crop: Frame?
    /// Drops the dead time of every recording that has no edits, and zooms in on what happens.
    public var editsAutomatically: Bool = false
    /// Plays it this many times as fast.
    public var speed: ExactNumber?
    /// Forwards and then backwards, with neither end shown twice.
    public var bounces: Bool = false
    /// Rests on the last frame for this much longer.
    public var hold: Time?
    /// Lower makes a smaller file. By default a GIF has 90 and a video 85; APNG and WebP are lossless.
    public var quality: Int?
    /// Bits a second for an MP4 or a WebM, in place of the quality: `800k` or `10M`.
    public var bitRate: Int?
    /// Dithers a GIF with a fixed pattern: smoother gradients, more bytes.
    public var dithers: Bool
    /// The color that soft edges blend to where the format has no alpha.
    public var matte: Color?
    /// Of a sprite sheet. By default it is as square as it can be.
    public var columns: Int?
    /// The pixels between a sprite sheet's cells. By default, 2.
    public var padding: Int?
    /// Lowers the quality, and then the frame rate, until the file fits: `90000`, `128KB` or `1MiB`.
    public var maxBytes: Int?
    /// Makes every warning an error.
    public var isStrict: Bool = false

    package var origin: Origin = Origin()

    /// Creates options; what is left out is as on the command line.
    public init(
      at: Time? = nil, quality: Int? = nil, maxBytes: Int? = nil, matte: Color? = nil, dithers: Bool = false
    ) {
      self.at = at
      self.quality = quality
      self.maxBytes = maxBytes
      self.matte = matte
      self.dithers = dithers
    }
  }
}

/// The options of an export, lowered.
package struct ExportSettings: Sendable {
  var format: Reel.Format?
  var stillTime: Time?
  var frames: ClosedRange<Int>?
  var trim: Trim?
  var pace: FrameClock.Pace = FrameClock.Pace()
  var maxBytes: Int?
  var isStrict: Bool = false
  var encoder: EncoderSettings = EncoderSettings()
}

extension Reel.ExportOptions {
  fileprivate static let sides: ClosedRange<Int> = 1...PixelRect.longestSide

  package static let editingNames: [String] = ["cut", "crop", "autoEdit"]
  package static let paceNames: [String] = ["trim", "speed", "bounce", "hold"]

  /// A manifest's jobs have these keys, and the command line has an option for each.
  package static let fields: FieldTable<Self, ExportSettings> = FieldTable(
    "the options", blank: Self(),
    [
      Field("format", \.format, .word("format", Reel.Format.all.map { ($0.name, $0) }), into: \.format),
      Field("for", \.destination, .destination),
      Field("at", \.at, .time, into: \.stillTime),
      Field("frames", \.frames, .frameRange, into: \.frames),
      // These three choose the scale at which the preset is loaded.
      Field("width", \.width, .integer(Self.sides)),
      Field("height", \.height, .integer(Self.sides)),
      Field("pixels", \.pixels, .pixels),
      Field("trim", \.trim, .timeRange, into: \.trim),
      // These are carried out as the preset is loaded.
      Field("cut", \.cuts, .cuts),
      Field("crop", \.crop, .crop),
      Field("autoEdit", \.editsAutomatically, .boolean),
      Field("speed", \.speed, .pace, into: \.pace.speed),
      Field("bounce", \.bounces, .boolean, into: \.pace.bounces),
      Field("hold", \.hold, .duration, into: \.pace.hold),
      Field("quality", \.quality, .integer(Quality.levels), into: \.encoder.quality),
      Field("bitrate", \.bitRate, .bitRate, into: \.encoder.bitRate),
      Field("dither", \.dithers, .boolean, into: \.encoder.dithers),
      Field("matte", \.matte, .color, into: \.encoder.matte),
      Field("columns", \.columns, .integer(1...16_384), into: \.encoder.columns),
      Field("padding", \.padding, .integer(0...1000), into: \.encoder.padding),
      Field("maxBytes", \.maxBytes, .byteCount, into: \.maxBytes),
      Field("strict", \.isStrict, .boolean, into: \.isStrict),
    ])

  /// From a map of its keys. Those with a problem are reported now, and make `lowered` throw.
  package init(decoding map: Node, log: DiagnosticLog) throws {
    self = try Self.fields.decodeLeniently(map, Decoding(log: log))
  }

  func lowered(in appearance: Reel.Appearance, files: InputFiles, log: DiagnosticLog) throws -> ExportSettings {
    let context = Lowering(origin: origin, files: files, log: log).with { $0.environment.isDark = appearance == .dark }
    let settings: ExportSettings = try Self.fields.lower(self, onto: ExportSettings(), origin: origin, context)
    if pixels != nil { try context.place.refuse(["width": width != nil, "height": height != nil], beside: "pixels") }
    if at != nil {
      try context.place.refuse(
        ["frames": frames != nil, "trim": trim != nil, "speed": speed != nil, "bounce": bounces, "hold": hold != nil],
        beside: "at")
    }
    return settings
  }

  /// The clock of an export of a preset with these options.
  package func clock(of preset: Preset, log: DiagnosticLog) throws -> FrameClock {
    try preset.clock(with: lowered(in: .light, files: InputFiles(), log: log))
  }

  /// The description with these options' edits, at the size that they ask for; nil if they change nothing.
  package func applied(to given: Reel.Description, files: InputFiles, log: DiagnosticLog) throws -> Reel.Description? {
    var description: Reel.Description = given
    (description.editing.cuts, description.editing.crop, description.editing.origin) = (cuts, crop, origin)
    description.editing.isAutomatic = editsAutomatically
    guard description.editing != given.editing || width ?? height != nil || pixels != nil else { return nil }
    description = try description.sizedToRecording(files: files)
    if let pixels, [pixels.width, pixels.height].allSatisfy({ Int(exactly: $0).map(Self.sides.contains) == true }) {
      return try description.fitted(to: pixels, files: files, log: log)
    }
    let scales: [Double] = [(width, description.size.width), (height, description.size.height)].compactMap {
      pixels, points in
      pixels.flatMap { Self.sides.contains($0) ? Double($0) / points : nil }
    }
    description.scale = scales.min() ?? description.scale
    return description
  }
}

extension ValueType<String, Venue> {
  fileprivate static let destination: Self = Self(.text) { node, _ in
    try node.text(expecting: "a destination's name")
  } lower: { name, context in
    try context.place.locating { try Venue.named(name) }
  }
}

extension ValueType<Reel.Size, Reel.Size> {
  private static let side: ValueType<Int, Int> = .integer(Reel.ExportOptions.sides)

  /// `WxH` or `[W, H]`.
  fileprivate static let pixels: Self = Self(.oneOf([.text, .list(side.form, count: 2...2)])) { node, context in
    let words: [Node]? = node.text?.split { "xX\u{D7}".contains($0) }.map {
      Node(.scalar(String($0.trimmed), isPlain: true), at: node.location)
    }
    guard let sides = node.items ?? words, sides.count == 2 else {
      throw node.mismatch(expecting: "a width and a height, such as 1080x1920")
    }
    return try Reel.Size(width: Double(side.decode(sides[0], context)), height: Double(side.decode(sides[1], context)))
  } lower: { size, context in
    for length in [size.width, size.height] { _ = try side.lower(Int(exactly: length) ?? 0, context) }
    return size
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
