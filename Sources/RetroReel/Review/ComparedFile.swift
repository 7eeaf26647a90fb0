import ReelAssets
import ReelDescription
import ReelGraphics
import ReelInputs
import ReelKeys
import ReelScene
import ReelSchema
import ReelSystem

/// A picture, an animation, a video, a folder of frames or a preset, as a viewer shows it.
struct ComparedFile: Sendable {
  private static let openingLength: Int = 16

  let preset: Preset

  /// What shows it inside another scene.
  let layer: Reel.Layer

  /// The seconds at which its frames begin.
  let starts: [Double]
  let length: Double
  private(set) var loss: PictureComparison.Loss = []
  private let sceneTime: @Sendable (Int) -> Time

  init(_ name: String, files: InputFiles, log: DiagnosticLog) throws {
    let opening: [UInt8] =
      FileSystem.kind(of: name) == .regular ? try files.read(name, limit: Self.openingLength, namedAt: nil) : []
    var recording: (any Recording)?
    if FilePath.stemAndExtension(of: name).extension.hasPrefix("svg") {
      layer = Reel.Layer(Reel.Image(file: name))
      preset = try Self.preset(ofDrawing: layer, at: name, files: files, log: log)
    } else {
      let source: Source = try files.preset(named: name, at: nil, isLayer: true)
      preset = try Preset(source, overrides: [], files: files, log: log)
      recording = source.impliedTree == nil ? nil : preset.footage.first?.recording
      layer = Reel.Layer(Reel.IncludedPreset(name)).with { [preset] in
        $0.timeOffset = .seconds(preset.clock.time(of: 0).value)
      }
    }
    if let times = recording?.times {
      starts = times.starts.map { Double($0) / times.ticksPerSecond.perSecond }
      (length, sceneTime) = (times.seconds, { times.ticksPerSecond.period * Time(times.starts[$0]) })
    } else {
      let clock: FrameClock = try preset.resting(preset.clock)
      starts = (0..<clock.frameCount).map { Double($0) / clock.rate.perSecond }
      (length, sceneTime) = (clock.length.value, { clock.time(of: $0) })
    }
    if recording?.isNoisy == true { loss.insert(.noise) }
    if opening.starts(with: "GIF8".utf8) { loss.insert(.hardEdges) }
    if opening.dropFirst(4).starts(with: "ftyp".utf8), !opening.dropFirst(8).starts(with: "qt".utf8) {
      loss.insert(.noAlpha)
    }
  }

  var canvas: PixelRect { preset.scene.canvas }

  /// A single picture lasts for as long as it is looked at.
  var isStill: Bool { starts.count == 1 }

  func picture(of frame: Int) throws -> Bitmap { try preset.scene.picture(at: sceneTime(frame)) }

  private static func preset(ofDrawing layer: Reel.Layer, at path: String, files: InputFiles, log: DiagnosticLog) throws
    -> Preset
  {
    let file = FileReference(name: path, location: nil)
    let bytes: [UInt8] = try files.bytes(of: file, limit: 512)
    // Its motion would go unseen, and two that differ in that would be called the same.
    guard ["<animate", "@keyframes", "<set "].allSatisfy({ bytes.firstRange(of: $0.utf8) == nil }) else {
      throw Diagnostic("\(path.quoted) is an animated SVG, which retroreel cannot play; compare its preset")
    }
    let stack: Reel.Layer = layer.with { $0.size = .auto }
    let size: Size = try Preset(Reel.Description(width: 1, height: 1, layers: [stack]), files: files, log: log).scene
      .root.sublayers[0].size
    return try Preset(Reel.Description(width: size.width, height: size.height, layers: [layer]), files: files, log: log)
  }
}
