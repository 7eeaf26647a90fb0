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

  package init() {}

  /// The same, for a clip that opens at `start` and runs so many times as fast.
  package func inClip(from start: Double, speed: Double) -> Soundtrack {
    var moved: Soundtrack = self
    moved.begin = (begin - start) / speed
    moved.speed = speed
    return moved
  }
}
