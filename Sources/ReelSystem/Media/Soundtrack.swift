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

  /// The same, for a clip that shows the scene from `start` to `end`, so many times as fast.
  package func inClip(from start: Double, to end: Double, speed: Double) -> Soundtrack {
    var moved: Soundtrack = self
    moved.begin = (begin - start) / speed
    moved.speed *= speed
    if followsPicture { moved.part = part.clamped(to: -.infinity..<part.lowerBound + (end - begin) * self.speed) }
    return moved
  }
}
