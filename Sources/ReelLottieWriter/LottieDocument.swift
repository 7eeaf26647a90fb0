import ReelGraphics
import ReelMotion
import ReelScene

/// A scene as a Lottie animation, in what every player draws: shapes, gradients, trims, masks, alpha mattes,
/// precompositions and embedded images.
package struct LottieDocument {
  /// Of Bodymovin, by which players choose how to read keyframes and colours.
  private static let version: JSON = "5.7.0"

  private let json: JSON

  /// Throws `VectorLimit` for what Lottie cannot show.
  package init(_ scene: Scene, background: Color, clock given: SampleClock) throws {
    let clock = SampleClock(subdividingFramesOf: given)
    json = try VectorLimit.naming(format: "Lottie") {
      let motion = try SceneMotion(scene, background: background, clock: clock, hasBlendModes: false)
      let converter = Converter(motion, clock: clock)
      let layers: JSON = try converter.convert(motion.parts).layers(endingAt: converter.end)
      let size: PixelRect = Scene.canvas(size: scene.root.size, scale: 1)
      return [
        "v": Self.version, "fr": JSON(clock.rate.perSecond, Precision(1e-6)), "ip": 0, "op": JSON(clock.frameCount),
        "w": JSON(size.width), "h": JSON(size.height), "ddd": 0, "markers": Self.markers(motion.chapters, clock: clock),
        "assets": JSON(converter.assets.all), "layers": layers,
      ]
    }
  }

  package var bytes: [UInt8] { Array((json.text + "\n").utf8) }

  private static func markers(_ chapters: [SceneMotion.Chapter], clock: SampleClock) -> JSON {
    func frame(from sample: Int) -> Int {
      min(Rational(sample, over: clock.samplesPerFrame ?? 1).roundedUp, clock.frameCount)
    }
    return JSON(
      chapters.enumerated().compactMap { index, chapter -> JSON? in
        let (first, end): (Int, Int) = (
          frame(from: chapter.samples.lowerBound), frame(from: chapter.samples.upperBound)
        )
        guard first < end else { return nil }
        return ["cm": JSON(chapter.name ?? "scene \(index + 1)"), "tm": JSON(first), "dr": JSON(end - first)]
      })
  }
}
