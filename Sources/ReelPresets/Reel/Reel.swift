import ReelGraphics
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

  package let described: Description
  package let preset: Preset

  /// The files that it was read from.
  package let inputs: [String]

  /// The names of the built-in presets, in order.
  public static var builtInNames: [String] { BuiltIns.names }

  /// Loads a preset file, or a recording as a preset of its own size and length.
  ///
  /// Each override is `KEY=VALUE`, with a key as the preset's `set` takes it.
  public init(contentsOfFile path: String, overrides: [String] = []) throws(ReelError) {
    try self.init(overrides: overrides) { try $0.presetFile(at: path) }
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

  /// Checks and lays out a description. Paths in it are relative to the working folder.
  public init(_ description: Description) throws(ReelError) {
    try self.init { _, _ in description }
  }

  /// Builds a scene of layers, from back to front. The size is in points, and the duration in seconds.
  ///
  /// Without a duration, it lasts until its animations end or come round. ``Description`` has the other settings.
  public init(
    width: Double, height: Double, scale: Double = 1, background: Color? = nil, framesPerSecond: Double = 50,
    duration: Double? = nil, layers: [Layer]
  ) throws(ReelError) {
    var description = Description(width: width, height: height, layers: layers)
    description.scale = scale
    description.background = background ?? .clear
    description.framesPerSecond = ExactNumber(framesPerSecond)
    description.duration = duration.map(Time.seconds)
    try self.init(description)
  }

  private init(overrides: [String], source: (InputFiles) throws -> Source) throws(ReelError) {
    try self.init { files, log in
      let changes: [Override] = Override.all(from: overrides, log: log)
      return try PresetDocument(source(files), files: files, log: log).description(
        with: changes, files: files, log: log)
    }
  }

  package init(files: InputFiles = InputFiles(), describing describe: (InputFiles, ProblemLog) throws -> Description)
    throws(ReelError)
  {
    ((described, preset), diagnostics) = try ReelError.checking { log in
      let description: Description = try describe(files, log)
      return (description, try Preset(description, files: files, log: log))
    }
    inputs = files.paths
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
