import ReelGraphics
import ReelScene

/// A scene as parts that keep their structure while their numbers change: what a vector format is written from.
package struct SceneMotion: Sendable {
  /// The samples at which one scene of a sequence is the current one.
  package struct Chapter: Hashable, Sendable {
    package let name: String?
    package let samples: Range<Int>
  }

  /// A vector file is shown on screens of any density, so its pictures have at least this many pixels to a point.
  private static let leastDensity: Double = 2

  /// Back to front.
  package let parts: [Motion]
  package let pictures: Pictures
  package let pixelsPerPoint: Double
  package let chapters: [Chapter]

  /// Of the text layers, in order.
  package let words: [String]

  /// Whether a blend mode lies inside a clip, and should reach what is under that.
  package let clipsBlending: Bool

  /// Throws `VectorLimit` for what no vector format can show. No picture is decoded yet.
  /// Unless the format `hasBlendModes`, the scenes of a sequence fade into each other without one.
  package init(_ scene: Scene, background: Color, clock: SampleClock, hasBlendModes: Bool) throws {
    guard !scene.hasMotionBlur else { throw VectorLimit(feature: "motion blur") }
    let analyzer = Analyzer(clock, hasBlendModes: hasBlendModes)
    let ground: DisplayNode = .fill(.box(RoundedRect(scene.root.bounds)), with: .color(background))
    parts =
      try analyzer.motions(of: Series(constant: ground), .canvas)
      + analyzer.track(scene.root, at: Series(clock.times), .canvas).motions
    (pictures, words, clipsBlending) = (analyzer.pictures, analyzer.words, analyzer.clipsBlending)
    chapters = Series(analyzer.chapters).distinctValues.sorted { $0.samples.lowerBound < $1.samples.lowerBound }
    pixelsPerPoint = max(Self.leastDensity, Double(scene.canvas.width) / scene.root.size.width)
  }
}
