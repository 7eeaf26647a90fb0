import ReelGraphics
import ReelInputs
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

  /// Checks and lays out a description.
  public init(_ description: Description) throws(ReelError) {
    try self.init(files: InputFiles()) { _, log in
      description.record.diagnostics.forEach(log.report)
      return description
    }
  }

  package init(files: InputFiles, describing describe: (InputFiles, DiagnosticLog) throws -> Description)
    throws(ReelError)
  {
    ((described, preset), diagnostics) = try ReelError.checking { log in
      let description: Description = try describe(files, log)
      return (description, try Preset(description, files: files, log: log))
    }
    inputs = described.record.inputs + files.paths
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
