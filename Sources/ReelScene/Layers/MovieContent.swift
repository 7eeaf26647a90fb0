import ReelGraphics

/// Some frames of an image source, played at their own rate.
package struct MovieContent: LayerContent {
  private let image: ImageContent
  private let frames: Range<Int>
  private let rate: Rational
  private var timing: MediaTiming

  /// `frames` is not empty. The timing's duration is replaced by theirs.
  package init(_ image: ImageContent, frames: Range<Int>, rate: Rational, timing: MediaTiming) {
    self.image = image
    self.frames = frames
    self.rate = rate
    self.timing = timing
    self.timing.duration = Rational(frames.count) / rate
    self.timing.fillMode = .both
  }

  package var typeName: String { "lottie" }
  package var activity: Activity { timing.activity }

  package func displayNode(in box: RoundedRect, at time: Time) -> DisplayNode {
    let played: Int = ((timing.passTime(at: time) ?? 0) * rate).roundedDown
    return image.displayNode(ofFrame: frames.lowerBound + min(played, frames.count - 1), in: box.rect)
  }
}
