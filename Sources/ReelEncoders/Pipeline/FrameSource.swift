import ReelGraphics

/// What there is to encode, but for the pixels.
package struct Clip: Hashable, Sendable {
  package let canvas: PixelRect
  package let frames: Range<Int>
  package let rate: FrameRate
  package let plays: Plays

  package init(canvas: PixelRect, frames: Range<Int>, rate: FrameRate, plays: Plays) {
    (self.canvas, self.frames, self.rate, self.plays) = (canvas, frames, rate, plays)
  }
}

/// Frames that can be played as often as an encoder needs.
package protocol FrameSource: Sendable {
  var clip: Clip { get }

  /// Hands over each frame as the patch that turns the one before into it. The first patch is a whole picture.
  ///
  /// A patch may hold pixels that did not change, so its bounds must not decide what is written.
  func play(_ frames: some RandomAccessCollection<Int> & Sendable, into receive: (Bitmap) async throws -> Void)
    async throws
}
