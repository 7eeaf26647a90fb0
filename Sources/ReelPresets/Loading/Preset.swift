import ReelGraphics
import ReelScene
import ReelSchema

/// A scene and the clock that samples it, within the limits.
package struct Preset: Sendable {
  static let mostFrames: Int = 1_000_000

  package let settings: PresetSettings
  package let scene: Scene
  package let clock: FrameClock

  /// Throws `AlreadyReported` if the log has any error by the end.
  package init(_ document: PresetDocument, overrides: [Override], files: InputFiles, log: ProblemLog) throws {
    let tree: Node = try document.resolved(with: overrides, log: log)
    // Counting is far quicker than reading, so a file with too many layers is refused at once.
    try Load(files: files, log: log).count(layers: Self.plainLayerCount(tree["layers"]), at: tree["layers"] ?? tree)
    let settings = try PresetSettings(tree, context: PresetContext(files: files, log: log))
    try self.init(settings, log: log) { names in names.lazy.compactMap { tree[$0]?.location }.first ?? tree.location }
  }

  private static func plainLayerCount(_ list: Node?) -> Int {
    (list?.items ?? []).reduce(0) { $0 + 1 + plainLayerCount($1.entries?.first { $0.name == "sublayers" }?.value) }
  }

  /// `place` finds the first of some top-level keys that was written, for messages.
  private init(_ settings: PresetSettings, log: ProblemLog, place: ([String]) -> Location) throws {
    let canvas: PixelRect = Scene.canvas(size: settings.size, scale: settings.scale)
    if let excess = canvas.excess { log.report(Problem("the canvas \(excess)", at: place(["size"]))) }
    guard log.errorCount == 0 else { throw AlreadyReported() }

    self.settings = settings
    scene = Scene(
      root: Layer(frame: Rect(size: settings.size), sublayers: settings.layers), scale: settings.scale,
      background: settings.background)
    let start: Time = settings.start ?? scene.activity.naturalStart
    let duration: Time = settings.duration ?? scene.activity.naturalDuration(from: start)
    var clock = FrameClock(rate: settings.rate, start: start, duration: duration, frameCount: settings.frameCount)
    guard clock.frameCount <= Self.mostFrames else {
      throw Problem(
        "\(duration.value.plain) s at \(settings.rate) fps is more than the limit of \(Self.mostFrames.grouped) frames",
        at: place(["duration", "fps", "layers"]))
    }
    if settings.duration == nil, !scene.activity.hasCommonPeriod {
      let message: String =
        "the repeating animations do not come round together within 30 s, so the loop follows the longest; "
        + "set 'duration' to choose"
      log.report(Problem(message, at: place(["layers"]), severity: .note))
    }
    if settings.poster != nil, settings.plays != .forever {
      let message: String = "'poster' rotates only an endless loop; remove it or 'plays'"
      log.report(Problem(message, at: place(["poster"]), severity: .warning))
    }
    clock.poster = settings.plays == .forever ? settings.poster : nil
    self.clock = clock
  }
}
