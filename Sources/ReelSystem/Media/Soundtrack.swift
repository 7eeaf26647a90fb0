/// A part of a sound file, placed in time. All times are seconds.
package struct Soundtrack: Hashable, Sendable {
  /// Nil for silence.
  package var path: String?

  /// The time stamp in the file from which `part` counts.
  package var origin: Double = 0
  package var part: Range<Double> = 0..<0

  /// When the part begins; before 0 if its opening is not heard.
  package var begin: Double = 0
  package var speed: Double = 1
  package var volume: Double = 1
  package var fadeIn: Double = 0
  package var fadeOut: Double = 0

  /// Whether it is a recording's own, and so must end where the picture is trimmed.
  package var followsPicture: Bool = false

  package init() {}

  /// Only what is heard in this stretch.
  package func heard(during span: Range<Double>) -> Soundtrack {
    var kept: Soundtrack = self
    let ends: [Double] = [span.lowerBound, span.upperBound].map { part.lowerBound + ($0 - begin) * speed }
    (kept.part, kept.begin) = (part.clamped(to: ends[0]..<ends[1]), max(begin, span.lowerBound))
    return kept
  }

  /// The same, for a clip that shows the scene from `start` to `end`, so many times as fast.
  package func inClip(from start: Double, to end: Double, speed: Double) -> Soundtrack {
    var moved: Soundtrack = followsPicture ? heard(during: -.infinity..<end) : self
    moved.begin = (begin - start) / speed
    moved.speed *= speed
    return moved
  }
}
