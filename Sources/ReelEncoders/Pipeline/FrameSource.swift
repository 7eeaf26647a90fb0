import ReelGraphics
import ReelSystem

/// Frames that can be played as often as an encoder needs.
package protocol FrameSource: Sendable {
  var clip: Clip { get }

  /// Hands over each frame as the patch that turns the one before into it. The first patch is a whole picture.
  ///
  /// A patch may hold pixels that did not change, so its bounds must not decide what is written.
  func play(_ frames: some RandomAccessCollection<Int> & Sendable, into receive: (Bitmap) async throws -> Void)
    async throws

  /// A function that takes the frames' numbers in order, and gives for each the area in which more than footage changed.
  func drawnChanges() -> (Int) -> PixelRect
}

extension FrameSource {
  package func drawnChanges() -> (Int) -> PixelRect { { _ in .empty } }
}

/// What there is to encode, but for the pixels.
package struct Clip: Hashable, Sendable {
  package let canvas: PixelRect
  package var frames: Range<Int>
  package var rate: FrameRate
  package let plays: Plays

  /// Pixels to a point.
  package let scale: Double

  /// Whether it shows footage whose still areas flicker.
  package var isNoisy: Bool = false

  /// They are mixed. Their times count from the first of `frames`.
  package var sound: [Soundtrack] = []

  package init(canvas: PixelRect, frames: Range<Int>, rate: FrameRate, plays: Plays, scale: Double) {
    self.scale = scale
    self.canvas = canvas
    self.frames = frames
    self.rate = rate
    self.plays = plays
  }
}

extension FrameRate {
  /// Browsers stretch a delay of 10 ms or less. At this rate, even one rounded to whole milliseconds is longer.
  static let fastestInMilliseconds: FrameRate = FrameRate(frames: 90)
  static let millisecondsPerSecond: Int = 1000

  /// How long some frames last, in ticks, cut into even parts if that is more than one delay can hold.
  func delays(of frames: Range<Int>, ticksPerSecond: Int, longest: Int) -> [Int] {
    let total: Int =
      tick(ofFrame: frames.upperBound, ticksPerSecond: ticksPerSecond)
      - tick(ofFrame: frames.lowerBound, ticksPerSecond: ticksPerSecond)
    let count: Int = max(1, (total + longest - 1) / longest)
    return (0..<count).map { total * ($0 + 1) / count - total * $0 / count }
  }
}
