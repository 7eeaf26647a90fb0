import ReelGraphics
import ReelScene
import ReelSchema

extension Reel {
  /// All that a preset says, as it was said: a file decodes into this, and Swift code builds it directly.
  ///
  /// Nothing is checked or worked out until ``Reel/init(_:)``.
  public struct Description: Configurable, Traceable {
    /// What it shows, in a line.
    public var summary: String?
    /// Which form of system and paired colors to show; nil for light, or for that of the preset that holds this one.
    public var appearance: Appearance?
    /// A tag such as `de` or `zh-Hans`, which picks translations and letter forms; nil for that of the preset that holds
    /// this one, or else for the source language of ``strings``.
    public var language: String?
    /// The path of an `.xcstrings` catalogue, or of a folder of `xx.lproj/Localizable.strings`.
    public var strings: String?
    /// The canvas, in points.
    public var size: Size
    /// Pixels for each point.
    public var scale: Double = 1
    /// The color behind all layers.
    public var background: Color = .clear
    /// The rate of the clock; nil for 50.
    public var framesPerSecond: ExactNumber?
    /// The length; nil for until the animations end or come round.
    public var duration: Time?
    /// The scene's time at the first frame; nil for 0, or when all loops have begun.
    public var start: Time?
    /// Rotates an endless loop to open at this time.
    public var poster: Time?
    /// Exactly this many frames, from the start to the end inclusive.
    public var frameCount: Int?
    /// How many times a viewer plays it; nil for ever.
    public var plays: Int?
    /// The share of a frame's time for which the shutter is open, from 0 to 1.
    public var motionBlur: Double = 0
    /// Whether its emitters have the same particles at the end of its duration as at the start.
    public var isSeamless: Bool = false
    /// The sound of a video; nil for no track.
    public var audio: Audio?
    /// From back to front.
    public var layers: [Layer]

    package var origin: Origin = Origin()

    /// Creates a canvas of this size in points, with layers from back to front.
    public init(width: Double, height: Double, layers: [Layer] = []) {
      size = (width, height)
      self.layers = layers
    }

    /// Creates a canvas of this size in points, with layers from back to front.
    public init(width: Double, height: Double, @LayerBuilder layers: () -> [Layer]) {
      self.init(width: width, height: height, layers: layers())
    }
  }
}

extension Reel.Description {
  static let blank: Self = Self(width: 1, height: 1)

  package static let fields: FieldTable<Self, PresetSettings> = FieldTable(
    "a preset",
    [
      Field("$schema", checkedAs: .text, "Where an editor finds the JSON Schema; otherwise ignored."),
      Field(
        "version", checkedAs: .integer(1...PresetDocument.version), default: "1",
        "The version of the format. With 2, expressions are read in text and ids too."),
      Field("description", \.summary, .text, into: \.summary, "What the preset shows, in a line."),
      Field(
        "extends", checkedAs: .node(.text),
        "A file or built-in preset to start from. Own keys replace its keys; `vars`, `data` and `set` merge."),
      Field(
        "vars", checkedAs: .node(.dictionary(.anything)), "Named values. A whole value such as `$tint` stands for one."),
      Field(
        "data", checkedAs: .node(.dictionary(.text)),
        "YAML or JSON files, each of which becomes a variable of its name."),
      Field(
        "set", checkedAs: .node(.dictionary(.anything)),
        "Overrides of a top-level key, of `vars.<name>` or of `<layer id>.<key>`."),
      Field(
        "appearance", \.appearance, .choice("appearance"), into: \.appearance, default: "light",
        "Which form of system and paired colors to show."),
      Field(
        "language", \.language, .language, into: \.language,
        "A tag such as `de` or `zh-Hans`. It picks the translations and the letter forms."),
      Field(
        "strings", \.strings, .strings, into: \.translations,
        "Where `localized` texts come from: an `.xcstrings` file, or a folder of `xx.lproj/Localizable.strings`."),
      Field(
        "size", \.size, .size(0.001...1_000_000), into: \.size, isRequired: true,
        "The canvas's width and height, in points."),
      Field(
        "scale", \.scale, .number(0.001...1000, units: [Unit("x")]), into: \.scale, default: "1",
        "Pixels for each point."),
      Field(
        "background", \.background, .color, into: \.background, default: "transparent", "The color behind all layers."),
      Field(
        "fps", \.framesPerSecond, .frameRate, into: \.rate, default: "50",
        "Frames a second. 23.976, 29.97 and 59.94 mean the exact NTSC rates."),
      Field(
        "duration", \.duration, .duration, into: \.duration,
        "The length. By default, until the animations end or come round."),
      Field(
        "start", \.start, .time, into: \.start,
        "The scene's time at the first frame. By default 0, or when all loops have begun."),
      Field("poster", \.poster, .time, into: \.poster, "Rotates an endless loop to open at this time."),
      Field(
        "frameCount", \.frameCount, .integer(1...Preset.mostFrames), into: \.frameCount,
        "Exactly this many frames, from the start to the end inclusive."),
      Field(
        "plays", \.plays, .plays, into: \.plays, default: "forever", "How many times a viewer plays the animation."),
      Field(
        "motionBlur", \.motionBlur, .fraction, into: \.motionBlur, default: "0",
        "The share of a frame's time for which the shutter is open, centred on the frame."),
      Field(
        "seamless", \.isSeamless, .boolean, into: \.isSeamless, default: "false",
        "Makes emitters close their loops at `duration`."),
      Field(
        "audio", \.audio, .audio, into: \.sound, "The sound of an MP4, WebM or MOV: a file, `silent`, or a map of keys."
      ),
      Field("layers", \.layers, .layers, into: \.layers, "The layers, from back to front."),
    ])

  /// The keys that a job may give beside its options, and not only under `set`.
  package static let optionKeys: [KeyDescription] = fields.keys.filter {
    ["scale", "fps", "duration", "background", "plays", "appearance", "language"].contains($0.name)
  }

  /// A key with a problem keeps its default.
  func lowered(_ context: Lowering) throws -> PresetSettings {
    var settings = PresetSettings(appearance: context.appearance, language: context.language)
    _ = try Self.fields.lower(self, into: &settings, skipping: origin.failedKeys, context) { context, settings in
      context.appearance = settings.appearance
      context.language = settings.language
      if strings != nil {
        (context.translations, context.hasUnreadableStrings) = (settings.translations, settings.translations == nil)
      }
      if settings.duration != nil || settings.isSeamless { context.loop = (settings.duration, settings.isSeamless) }
      context.size = settings.size
    }
    return settings
  }
}
