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
