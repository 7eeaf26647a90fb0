import ReelGraphics
import ReelPresets
import ReelRaster
import ReelScene
import ReelSchema
import ReelSystem

/// A preset's size and length, and its plain layers at one time.
package struct Inspection: Encodable, Sendable {
  static let jumpNote: String =
    "the loop ends far from where it starts, so it jumps; animate back to the start, or set 'plays: 1'"

  private let width: Int
  private let height: Int
  private let fps: Double
  private let frames: Int
  private let duration: Double
  private let time: Double
  private let loopJumps: Bool
  private let layers: [InspectedLayer]

  init(_ preset: Preset, at time: Time) {
    width = preset.scene.canvas.width
    height = preset.scene.canvas.height
    frames = preset.clock.frameCount
    fps = (1 / preset.clock.rate.period).value
    duration = preset.clock.length.value
    self.time = time.value
    loopJumps = preset.jumpsAtLoop
    layers = preset.scene.root.presentation(at: time).sublayers.map(InspectedLayer.init)
  }

  package var text: String {
    let header: String =
      "\(width) x \(height) pixels, \(duration.plain) s, \(frames.counting("frame")) at \(fps.plain) fps"
    let lines: [String] = [header] + (loopJumps ? ["Note: \(Self.jumpNote)"] : []) + ["At \(time.plain) s:"]
    return (lines + layers.flatMap { $0.lines(indent: "  ") }).joined(separator: "\n")
  }

  package func json() throws -> String { try jsonText() }
}

extension Preset {
  /// Whether a loop's end is so far from its start that a viewer sees a jump. A small picture is enough to tell.
  var jumpsAtLoop: Bool {
    guard settings.plays != .times(1), clock.frameCount > 1 else { return false }
    let small = Scene(
      root: scene.root, scale: min(settings.scale, 400 / max(settings.size.width, settings.size.height)),
      background: settings.background)
    let first: Bitmap = small.picture(at: clock.start)
    let last: Bitmap = small.picture(at: clock.start + clock.duration)
    let far: Int = zip(first.elements, last.elements).count { a, b in
      max(abs(a.red - b.red), abs(a.green - b.green), abs(a.blue - b.blue), abs(a.alpha - b.alpha)) > 32
    }
    return far > small.canvas.area / 1000
  }
}
