import ReelDescription
import ReelGraphics
import ReelInputs
import ReelKeys
import ReelScene
import ReelSchema
import ReelSystem
import ReelTemplates

/// A preset's size and length, and its plain layers at one time.
package struct Inspection: Encodable, Sendable {
  private let width: Int
  private let height: Int
  private let fps: Double
  private let frames: Int
  private let duration: Double
  private let time: Double
  private let loopJumps: Bool
  private let audio: String?
  private let layers: [InspectedLayer]

  /// The options that change what it shows.
  package static let optionNames: [String] =
    ["width", "height", "pixels"] + Reel.ExportOptions.editingNames + Reel.ExportOptions.paceNames

  /// At the time `at` of the options, or else at the first frame.
  package init(
    _ source: Source, overrides: [Override], options: Reel.ExportOptions, files: InputFiles, log: DiagnosticLog
  ) throws {
    let document = try PresetDocument(source, files: files, log: log)
    let job = Job(document, overrides: overrides, options: options.with { $0.at = nil }, outputs: [], inputs: [])
    let loaded: Job.Loaded = try job.load(files: files, log: log)
    let preset: Preset = loaded.preset
    let clock: FrameClock = try preset.clock(with: loaded.settings)
    let context = Lowering(origin: options.origin, files: files, log: log)
    let time: Time = try options.at.map { try ValueType.time.lower($0, context["at"]) } ?? clock.start
    width = preset.scene.canvas.width
    height = preset.scene.canvas.height
    frames = clock.frameCount
    fps = clock.rate.perSecond
    duration = clock.length.value
    let sounds: [String] = Set(preset.settings.sound.compactMap(\.path)).sorted()
    audio = preset.settings.sound.isEmpty ? nil : sounds.isEmpty ? "silent" : sounds.joined(separator: ", ")
    self.time = time.value
    loopJumps = try !clock.pace.bounces && preset.jumpsAtLoop()
    layers = preset.scene.root.presentation(at: time).sublayers.map(InspectedLayer.init)
  }

  package var text: String {
    let header: String =
      "\(width) x \(height) pixels, \(duration.plain) s, \(frames.counting("frame")) at \(fps.plain) fps"
      + (audio.map { ", with the audio \($0.quoted)" } ?? "")
    let lines: [String] = [header] + (loopJumps ? ["Note: \(Preset.jumpNote)"] : []) + ["At \(time.plain) s:"]
    return (lines + layers.flatMap { $0.outline(indent: "  ") }).joined(separator: "\n")
  }

}
