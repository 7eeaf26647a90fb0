import ReelGraphics
import ReelPresets
import ReelScene
import ReelSchema

/// An animation that has been loaded and checked, and can be drawn or exported.
///
/// ```swift
/// try await Reel(builtIn: "classic", overrides: ["bar.progressColor=systemGreen"]).export(to: "bar.gif")
/// ```
public struct Reel: Sendable {
  /// The warnings and notes of loading it.
  public let diagnostics: [Diagnostic]

  let preset: Preset
  let job: Job

  /// The names of the built-in presets, in order.
  public static var builtInNames: [String] { BuiltIns.names }

  /// Loads a preset file. Each override is `KEY=VALUE`, as for `--set`.
  public init(contentsOfFile path: String, overrides: [String] = []) throws(ReelError) {
    try self.init(overrides: overrides) { try $0.text(at: path == "-" ? "./-" : path) }
  }

  /// Loads a preset's YAML or JSON. Paths in it are relative to the working folder.
  public init(text: String, overrides: [String] = []) throws(ReelError) {
    try self.init(overrides: overrides) { _ in
      try Source(name: "<text>", origin: .workingFolder, bytes: Array(text.utf8))
    }
  }

  /// Loads one of the `builtInNames`.
  public init(builtIn name: String, overrides: [String] = []) throws(ReelError) {
    try self.init(overrides: overrides) { _ in try BuiltIns.requiredSource(named: name) }
  }

  /// Builds a scene of layers, from back to front. The size is in points, and the duration in seconds.
  ///
  /// Without a duration, it lasts until its animations end or come round.
  public init(
    width: Double, height: Double, scale: Double = 1, background: Color? = nil, framesPerSecond: Double = 50,
    duration: Double? = nil, layers: [Layer]
  ) throws(ReelError) {
    let preset: JSON = [
      "size": [width.json, height.json], "scale": scale.json, "background": background?.json,
      "fps": framesPerSecond.json, "duration": duration?.json, "layers": .list(layers.map { $0.json(depth: 0) }),
    ]
    try self.init(overrides: []) { _ in try preset.source() }
  }

  private init(overrides: [String], source: (InputFiles) throws -> Source) throws(ReelError) {
    let ((preset, job), diagnostics): ((Preset, Job), [Diagnostic]) = try ReelError.checking { log in
      let files = InputFiles()
      let changes: [Override] = overrides.compactMap { text in
        log.attempt { try Override(assignment: text, prefix: "--set ", log: log) }
      }
      let document = try PresetDocument(source(files), files: files, log: log)
      let preset = try Preset(document, overrides: changes, files: files, log: log)
      let job = Job(document: document, overrides: changes, options: .noOptions, outputs: [], inputs: files.paths)
      return (preset, job)
    }
    self.preset = preset
    self.job = job
    self.diagnostics = diagnostics
  }

  /// The width of a frame, in pixels.
  public var width: Int { preset.scene.canvas.width }

  /// The height of a frame, in pixels.
  public var height: Int { preset.scene.canvas.height }

  /// The rate of the clock.
  public var framesPerSecond: Double { preset.clock.rate.perSecond }

  /// The length of one play, in seconds.
  public var duration: Double { preset.clock.length.value }
}
