import ReelGraphics
import ReelPresets
import ReelScene
import ReelSchema
import ReelSystem

/// A preset's size and length, and its plain layers at one time.
package struct Inspection: Encodable, Sendable {
  private let width: Int
  private let height: Int
  private let fps: Double
  private let frames: Int
  private let duration: Double
  private let time: Double
  private let loopJumps: Bool
  private let layers: [InspectedLayer]

  /// Without a time, at the first frame.
  package init(_ preset: Preset, at asked: Time?) throws {
    let time: Time = asked ?? preset.clock.start
    width = preset.scene.canvas.width
    height = preset.scene.canvas.height
    frames = preset.clock.frameCount
    fps = preset.clock.rate.perSecond
    duration = preset.clock.length.value
    self.time = time.value
    loopJumps = try preset.jumpsAtLoop()
    layers = preset.scene.root.presentation(at: time).sublayers.map(InspectedLayer.init)
  }

  package var text: String {
    let header: String =
      "\(width) x \(height) pixels, \(duration.plain) s, \(frames.counting("frame")) at \(fps.plain) fps"
    let lines: [String] = [header] + (loopJumps ? ["Note: \(Preset.jumpNote)"] : []) + ["At \(time.plain) s:"]
    return (lines + layers.flatMap { $0.lines(indent: "  ") }).joined(separator: "\n")
  }

  package func json() throws -> String { try jsonText() }
}
