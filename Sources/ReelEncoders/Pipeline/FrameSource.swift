import ReelGraphics

/// What there is to encode, but for the pixels.
package struct Clip: Hashable, Sendable {
  package let canvas: PixelRect
  package var frames: Range<Int>
  package var rate: FrameRate
  package let plays: Plays

  /// Pixels to a point.
  package let scale: Double

  package init(canvas: PixelRect, frames: Range<Int>, rate: FrameRate, plays: Plays, scale: Double) {
    self.scale = scale
    self.canvas = canvas
    self.frames = frames
    self.rate = rate
    self.plays = plays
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
