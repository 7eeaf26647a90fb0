import ReelGraphics

/// Some frames of an image source, played at their own rate.
package struct MovieContent: LayerContent {
  private let image: ImageContent
  private let frames: Range<Int>
  private let rate: Rational
  private var timing: MediaTiming

  /// `frames` is not empty. The timing's duration is replaced by theirs.
  package init(_ image: ImageContent, frames: Range<Int>, rate: Rational, timing: MediaTiming) {
    (self.image, self.frames, self.rate, self.timing) = (image, frames, rate, timing)
    (self.timing.duration, self.timing.fillMode) = (Rational(frames.count) / rate, .both)
  }

  package var typeName: String { "lottie" }
  package var activity: Activity { timing.activity }

  package func displayNode(in box: RoundedRect, at time: Time) -> DisplayNode {
    let played: Int = ((timing.passTime(at: time) ?? 0) * rate).roundedDown
    return image.displayNode(ofFrame: frames.lowerBound + min(played, frames.count - 1), in: box.rect)
  }
}
