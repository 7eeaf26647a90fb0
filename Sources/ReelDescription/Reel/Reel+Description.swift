import ReelGraphics
import ReelInputs
import ReelKeys
import ReelScene
import ReelSchema
import ReelTemplates

extension Reel {
  /// All that a preset says, as it was said: a file decodes into this, and Swift code builds it directly.
  ///
  /// Nothing is checked or worked out until ``Reel/init(_:)``.
  public struct Description: Configurable, Traceable {
    /// What the preset shows, in a line.
    public var summary: String?
    /// Which form of system and paired colors to show. By default, light.
    ///
    /// An included preset without one follows the preset that holds it.
    public var appearance: Appearance?
    /// A tag such as `de` or `zh-Hans`. It picks the translations and the letter forms.
    public var language: String?
    /// Where `localized` texts come from: an `.xcstrings` file, or a folder of `xx.lproj` folders.
    public var strings: String?
    /// Where there are `strings`, takes every text for a key, unless the text says otherwise. The templates do.
    public var isLocalized: Bool = false
    /// The canvas's width and height, in points.
    public var size: Size
    /// Whether it takes the proportions that `--pixels` asks for, and is laid out again. Its shorter side keeps its points.
    public var isResizable: Bool = false
    /// Pixels for each point.
    public var scale: Double = 1
    /// The color behind all layers.
    public var background: Color = .clear
    /// Frames a second; by default, 50. 23.976, 29.97 and 59.94 mean the exact NTSC rates.
    public var framesPerSecond: ExactNumber?
    /// The length. By default, until the animations end or come round.
    public var duration: Time?
    /// The scene's time at the first frame. By default 0, or when all loops have begun.
    public var start: Time?
    /// Rotates an endless loop to open at this time.
    public var poster: Time?
    /// Exactly this many frames, from the start to the end inclusive.
    public var frameCount: Int?
    /// How many times a viewer plays the animation. By default, for ever.
    public var plays: Int?
    /// The share of a frame's time for which the shutter is open, centred on the frame.
    public var motionBlur: Double = 0
    /// Makes emitters close their loops at `duration`.
    public var isSeamless: Bool = false
    /// The sound of an MP4, WebM or MOV: a file, `silent`, `none`, a map of keys, or a list to mix. A recording has its own by default.
    public var audio: Audio?
    /// The layers, from back to front.
    public var layers: [Layer]

    package var origin: Origin = Origin()
    package var record: Record = Record()
    package var editing: EditingOptions = EditingOptions()

    /// Creates a canvas of this size in points, with layers from back to front.
    public init(width: Double, height: Double, layers: [Layer] = []) {
      size = Size(width: width, height: height)
      self.layers = layers
    }

    /// Creates a canvas of this size in points, with layers from back to front.
    public init(width: Double, height: Double, @LayerBuilder layers: () -> [Layer]) {
      self.init(width: width, height: height, layers: layers())
    }
  }
}

extension Reel.Description {
  /// The files that it was read from, and the warnings and notes of that. Like its origin, it has no part in equality.
  package struct Record: Equatable, Sendable {
    package var inputs: [String] = []
    package var diagnostics: [Diagnostic] = []

    /// What it was decoded from, whose expressions can be worked out again for another size or appearance.
    package var document: (document: PresetDocument, overrides: [Override])?

    package static func == (a: Record, b: Record) -> Bool { true }
  }

  package static let fields: FieldTable<Self, PresetSettings> = FieldTable(
    "a preset", blank: Self(width: 1, height: 1),
    [
      Field("$schema", checkedAs: .text, help: "Where an editor finds the JSON Schema; otherwise ignored."),
      Field(
        "version", checkedAs: .integer(1...PresetDocument.version),
        help: "The oldest format that can read it. A file with a higher one than the program knows is refused."),
      Field("description", \.summary, .text, into: \.summary),
      Field(
        "extends", checkedAs: .node(.text),
        help: "A file or built-in preset to start from. Own keys replace its keys; `vars`, `data` and `set` merge."),
      Field(
        "vars", checkedAs: .node(.dictionary(.anything)),
        help: "Named values. A whole value such as `$tint` stands for one."),
      Field(
        "data", checkedAs: .node(.dictionary(.text)),
        help: "YAML, JSON, CSV or TSV files, each of which becomes a variable of its name."),
      Field(
        "set", checkedAs: .node(.dictionary(.anything)),
        help: "Overrides of a top-level key, of `vars.<name>` or of `<layer id>.<key>`."),
      Field("appearance", \.appearance, .choice("appearance"), into: \.appearance),
      Field("language", \.language, .language, into: \.language),
      Field("strings", \.strings, .strings, into: \.translations),
      Field("localized", \.isLocalized, .boolean),
      Field("size", \.size, .size(0.001...1_000_000), into: \.size, isRequired: true),
      Field("resizable", \.isResizable, .boolean),
      Field("scale", \.scale, .number(0.001...1000, units: [Unit("x")]), into: \.scale),
      Field("background", \.background, .color, into: \.background),
      Field("fps", \.framesPerSecond, .frameRate, into: \.rate),
      Field("duration", \.duration, .duration, into: \.duration),
      Field("start", \.start, .time, into: \.start),
      Field("poster", \.poster, .time, into: \.poster),
      Field("frameCount", \.frameCount, .integer(1...Preset.maxFrames), into: \.frameCount),
      Field("plays", \.plays, .plays, into: \.plays),
      Field("motionBlur", \.motionBlur, .fraction, into: \.motionBlur),
      Field("seamless", \.isSeamless, .boolean, into: \.isSeamless),
      Field("audio", \.audio, .audio, into: \.sound),
      Field("layers", \.layers, .layers, into: \.layers),
    ])

  /// The keys that a job may give beside its options, and not only under `set`.
  package static let optionKeys: [KeyDescription] = fields.keys.filter {
    ["scale", "fps", "duration", "background", "plays", "appearance", "language"].contains($0.name)
  }

  /// With the canvas of a recording that stands for the preset made as large as its crop.
  func sizedToRecording(_ context: Lowering) -> Self {
    guard let node = origin.node?["size"], node.location.source.impliedTree != nil,
      node.items?.map(\.text) == [size.width.plain, size.height.plain], let layer = layers.first,
      (layer.content as? Reel.Video)?.crop != nil || context.footage.crop != nil, let kept = layer.naturalSize(context)
    else { return self }
    return with { $0.size = Reel.Size(width: kept.width, height: kept.height) }
  }

  /// The same, outside any other preset.
  package func sizedToRecording(files: InputFiles) throws -> Self {
    sizedToRecording(try context(files: files, log: DiagnosticLog()))
  }

  /// That of a new pass over it.
  func context(files: InputFiles, log: DiagnosticLog) throws -> Lowering {
    var context = Lowering(origin: origin, files: files, log: log)
    if editing != EditingOptions() {
      context.footage = try editing.footage(context.with { $0.place = Place(of: editing.origin.node) })
    }
    return context
  }

  /// A key with a problem keeps its default.
  func lowered(_ context: Lowering) throws -> PresetSettings {
    var settings = PresetSettings(appearance: context.environment.isDark ? .dark : .light, language: context.language)
    try Self.fields.lowerLeniently(self, into: &settings, origin: origin, context) { context, settings in
      context.environment.isDark = settings.appearance == .dark
      context.environment.language = settings.language
      if strings != nil {
        context.environment.translations = settings.translations
        context.environment.hasUnreadableStrings = settings.translations == nil
      }
      if settings.duration != nil || settings.isSeamless {
        context.environment.loop = (settings.duration, settings.isSeamless)
      }
      if context.environment.enclosingPresets.isEmpty { context.environment.rate = settings.rate }
      context.environment.localizesAll = isLocalized
      context.size = settings.size
    }

    return settings
  }
}
