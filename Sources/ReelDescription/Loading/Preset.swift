import ReelAssets
import ReelGraphics
import ReelInputs
import ReelKeys
import ReelScene
import ReelSchema
import ReelSystem
import ReelTemplates

/// A scene and the clock that samples it, within the limits.
package struct Preset: Sendable {
  package static let maxFrames: Int = 1_000_000

  /// All are named in one of ffmpeg's arguments, which Linux limits to 128 KiB.
  private static let maxSounds: Int = 500
  private static let maxParticles: Int = 100_000

  /// The instants at which the size of footage is looked at.
  private static let footageSampleCount: Int = 240

  package let settings: PresetSettings
  package let scene: Scene
  package let clock: FrameClock
  package let footage: [ShownFootage]

  package var hasFootage: Bool { !footage.isEmpty }
  package var hasNoisyFootage: Bool { footage.contains(where: \.recording.isNoisy) }

  /// Checks, measures, places and lowers a description. Throws `AlreadyReported` if the log has any error by the end.
  package init(_ description: Reel.Description, files: InputFiles, log: DiagnosticLog) throws {
    let context: Lowering = try description.context(files: files, log: log)
    var settings: PresetSettings = try context.with { $0.place = Place(of: description.editing.origin.node) }
      .showingOneRecording(for: description.editing.key) { try description.sizedToRecording(context).lowered(context) }
    let canvas: PixelRect = Scene.canvas(size: settings.size, scale: settings.scale)
    if let excess = canvas.excess { context["size"].report(.error, "the canvas \(excess)") }
    if settings.layers.reduce(0, { $0 + $1.particleCount }) > Double(Self.maxParticles) {
      let cause: String = "more particles are alive at once than the limit of \(Self.maxParticles.grouped)"
      context["layers"].report(.error, "\(cause), each counted by its layers; lower 'birthRate', 'burst' or 'lifetime'")
    }
    guard log.errorCount == 0 else { throw AlreadyReported() }

    scene = Scene(
      root: Layer(frame: Rect(size: settings.size), sublayers: settings.layers), scale: settings.scale,
      background: settings.background, shutter: settings.rate.period * Time(approximating: settings.motionBlur))
    let start: Time = settings.start ?? scene.activity.naturalStart
    let duration: Time = settings.duration ?? scene.activity.naturalDuration(from: start)
    var clock = FrameClock(rate: settings.rate, start: start, duration: duration, frameCount: settings.frameCount)
    guard clock.frameCount <= Self.maxFrames else {
      let cause: String = settings.duration != nil ? "duration" : description.framesPerSecond != nil ? "fps" : "layers"
      throw context[cause].problem(
        "\(duration.value.plain) s at \(settings.rate) fps is more than the limit of \(Self.maxFrames.grouped) frames")
    }
    if settings.duration == nil, !scene.activity.hasCommonPeriod {
      let message: String =
        "the repeating animations do not come round together within 30 s, so the loop follows the longest; "
        + "set 'duration' to choose"
      context["layers"].report(.note, message)
    }
    if settings.poster != nil, settings.plays != .forever {
      context["poster"].report(.warning, "'poster' rotates only an endless loop; remove it or 'plays'")
    }
    clock.poster = settings.plays == .forever ? settings.poster : nil
    self.clock = clock
    for video in context.load.sounds.isEmpty || description.audio?.hasTrack == false ? [] : scene.root.videos {
      guard let sound = video.content.image.source.flatMap({ context.load.sounds[ObjectIdentifier($0)] }),
        sound.isAskedFor || description.audio == nil
      else { continue }
      // Where no piece is heard, the track is silent and not missing.
      settings.sound += [Soundtrack()] + video.sound(sound.track, until: start + duration, limit: Self.maxSounds)
    }
    guard settings.sound.count(where: { $0.path != nil }) <= Self.maxSounds else {
      throw context["layers"].problem(
        "the sound has more than the limit of \(Self.maxSounds) pieces; cut or repeat less, or set 'audio: none'")
    }
    self.settings = settings
    footage = context.load.footage
    if hasFootage { prepareFootage() }
  }

  /// The same, from a preset's text.
  package init(_ source: Source, overrides: [Override], files: InputFiles, log: DiagnosticLog) throws {
    let document = try PresetDocument(source, files: files, log: log)
    try self.init(document.description(with: overrides, files: files, log: log), files: files, log: log)
  }

  /// Tells each video how large it gets. That depends on the preset alone, so a frame is the same in any export of it.
  private func prepareFootage() {
    let count: Int = min(clock.frameCount, Self.footageSampleCount)
    var largest: [ObjectIdentifier: (source: any StreamedSource, size: Size)] = [:]
    for step in 0...count {
      scene.displayList(at: clock.start + clock.duration * Time(step, over: count)).forEachImage { image, size in
        guard let source = image.source as? any StreamedSource else { return }
        let known: Size = largest[ObjectIdentifier(source)]?.size ?? .zero
        largest[ObjectIdentifier(source)] = (source, Size(max(known.width, size.width), max(known.height, size.height)))
      }
    }
    for (source, size) in largest.values { source.prepare(forSizesUpTo: size) }
  }
}

/// The top-level keys of a description, lowered.
package struct PresetSettings: Sendable {
  package var summary: String?
  package var appearance: Reel.Appearance
  var language: NamedLanguage?
  package var translations: Translations?
  package var size: Size = Size(1, 1)
  package var scale: Double = 1
  package var background: Color = .clear
  package var rate: FrameRate = FrameRate(frames: 50)
  package var duration: Time?
  package var start: Time?
  package var poster: Time?
  package var frameCount: Int?
  package var plays: Plays = .forever
  var motionBlur: Double = 0
  var isSeamless: Bool = false

  /// They are mixed. Without any, a video has no sound track.
  package var sound: [Soundtrack] = []
  package var layers: [Layer] = []
}
