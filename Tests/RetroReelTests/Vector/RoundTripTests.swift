import Foundation
import ReelDescription
import ReelGraphics
import ReelLottieWriter
import ReelMotion
import ReelSVGWriter
import ReelScene
import Testing

/// Exports random scenes, plays the files, and compares the pictures with the scene's own.
@Suite(.timeLimit(.minutes(10))) struct RoundTripTests {
  private func clock(of preset: Preset) -> SampleClock {
    SampleClock(preset.clock, frames: 0..<preset.clock.frameCount, plays: preset.settings.plays)
  }

  private func showing(_ bytes: [UInt8], as type: String, named name: String) throws -> (Preset, Sandbox) {
    let sandbox = try Sandbox()
    try sandbox.write(name, bytes)
    let layer = "{type: \(type), file: \(sandbox.path(name).debugDescription)}"
    return (try load(preset(layer, size: RandomMotion.size, "scale: 3\nduration: 1")), sandbox)
  }

  /// An edge may be a tenth of a point off, so a pixel is wrong only if it is unlike all nine around its place.
  private func expectAlike(_ played: Bitmap, _ own: Bitmap, _ comment: Comment) {
    let (shown, wanted, width) = (played.pixels, own.pixels, own.bounds.width)
    let wrong = zip(shown.indices, wanted).count { index, pixel in
      // The canvas's first and last rows lack the neighbours that would excuse an edge.
      guard (width..<wanted.count - width).contains(index),
        abs(shown[index].red - pixel.red) + abs(shown[index].green - pixel.green) + abs(shown[index].blue - pixel.blue)
          > 16
      else { return false }
      let around: [Pixel] = [index - width, index, index + width].flatMap { [$0 - 1, $0, $0 + 1] }.filter(
        wanted.indices.contains
      ).map { wanted[$0] }
      return [\Pixel.red, \.green, \.blue].contains { channel in
        let level: Int = shown[index][keyPath: channel]
        return around.allSatisfy { $0[keyPath: channel] > level + 16 }
          || around.allSatisfy { $0[keyPath: channel] < level - 16 }
      }
    }
    #expect(decibels(shown, wanted) > 29, comment)
    #expect(wrong < wanted.count / 500, comment)
  }

  @Test(arguments: 0..<40) func lottieShowsTheScene(seed: Int) throws {
    var random = RandomMotion(seed: seed, blurs: seed.isMultiple(of: 2))
    var text = random.text()
    // An exported blur is a picture, which an uneven scale would stretch.
    if text.contains("blur") { text.replace("transform.scale.x, to: -1.3", with: "transform.scale, to: 1.3") }
    let scene = try load(text)
    let file = try LottieDocument(scene.scene, background: .white, clock: clock(of: scene)).bytes
    let (played, sandbox) = try showing(file, as: "lottie", named: "a.json")
    defer { withExtendedLifetime(sandbox) {} }
    // The look of an effect may change only at frames.
    let isSmooth = !["shadow", "blur"].contains { text.contains($0) }
    for time in [0, 0.1, 0.3, 0.6, 0.9] + (isSmooth ? [0.137, 0.452, 0.781] : []) {
      expectAlike(played.picture(at: time), scene.picture(at: time), "at \(time): \(text)")
    }
  }

  /// librsvg draws the stills. It gets a blur wrong under a turn, so these scenes have none.
  @Test(arguments: 0..<40) func svgShowsTheScene(seed: Int) throws {
    var random = RandomMotion(seed: seed, blurs: false)
    let text = random.text()
    let scene = try load(text)
    let file = try SVGDocument(scene.scene, background: .white, summary: nil, clock: clock(of: scene)).bytes()
    let player = SMILPlayer(String(decoding: file, as: UTF8.self).replacing(/<title>.*?<\/title>/, with: ""))
    for time in [0.137, 0.452, 0.781, 1.92] {
      let (played, sandbox) = try showing(Array(player.still(at: time).utf8), as: "image", named: "a.svg")
      defer { withExtendedLifetime(sandbox) {} }
      expectAlike(played.picture(at: 0), scene.picture(at: time - time.rounded(.down)), "at \(time): \(text)")
    }
  }
}
