import ReelGraphics
import ReelScene
import ReelSchema

/// The top-level keys of a preset.
package struct PresetSettings: Sendable {
  package var description: String?
  package var appearance: Appearance = .light
  package var size: Size = Size(1, 1)
  package var scale: Double = 1
  package var background: Color = .clear
  package var rate: FrameRate = FrameRate(frames: 50)
  package var duration: Time?
  package var start: Time?
  package var poster: Time?
  package var frameCount: Int?
  package var plays: Plays = .forever
  package var layers: [Layer] = []

  package static let table: Keys<PresetSettings> = Keys(
    "a preset",
    [
      Key("$schema", .text, "Where an editor finds the JSON Schema; otherwise ignored.") { _, _ in },
      Key(
        "version", .integer(1...PresetDocument.version), default: "1", "The version of the preset format."
      ) { _, _ in },
      Key("description", \.description, Kind.text.optional, "What the preset shows, in a line."),
      Key(
        "extends", form: .text,
        "A file or built-in preset to start from. Own keys replace its keys; `vars` and `set` merge."),
      Key("vars", form: .dictionary(.anything), "Named values. A whole value such as `$tint` stands for one."),
      Key(
        "set", form: .dictionary(.anything),
        "Overrides of a top-level key, of `vars.<name>` or of `<layer id>.<key>`."),
      Key(
        "appearance", \.appearance, .choice("appearance"), default: "light",
        "Which form of system and paired colors to show."),
      Key("size", \.size, .size(0.001...1_000_000), isRequired: true, "The canvas's width and height, in points."),
      Key("scale", \.scale, .number(0.001...1000, units: [Unit("x")]), default: "1", "Pixels for each point."),
      Key("background", \.background, .color, default: "transparent", "The color behind all layers."),
      Key(
        "fps", \.rate, .frameRate, default: "50",
        "Frames a second. 23.976, 29.97 and 59.94 mean the exact NTSC rates."),
      Key(
        "duration", \.duration, Kind.duration.optional,
        "The length. By default, until the animations end or come round."),
      Key(
        "start", \.start, Kind.time.optional,
        "The scene's time at the first frame. By default 0, or when all loops have begun."),
      Key("poster", \.poster, Kind.time.optional, "Rotates an endless loop to open at this time."),
      Key(
        "frameCount", \.frameCount, Kind.integer(1...Preset.mostFrames).optional,
        "Exactly this many frames, from the start to the end inclusive."),
      Key("plays", \.plays, .plays, default: "forever", "How many times a viewer plays the animation."),
      Key("layers", \.layers, Kind.layer.list(), "The layers, from back to front."),
    ])

  /// Reads a resolved tree. Whatever has a problem keeps its default.
  init(_ tree: Node, context: PresetContext) throws {
    appearance = context.appearance
    try Self.table.read(tree, into: &self, log: context.log) { settings in
      context.with {
        $0.appearance = settings.appearance
        $0.layer = Layer(frame: Rect(size: settings.size))
      }
    }
  }
}
