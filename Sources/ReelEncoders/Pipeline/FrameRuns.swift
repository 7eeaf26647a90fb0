import ReelGraphics

/// Merges equal frames. It keeps the frames, counted from 0, of each distinct picture that is still to be written.
struct FrameRuns {
  private(set) var waiting: [Range<Int>] = []
  private(set) var frameCount: Int = 0
  private var canvas: Canvas = Canvas()

  /// The latest frame.
  var picture: Bitmap { canvas.picture }

  /// Takes the next frame. Returns the smallest rectangle around what changed; nil if the last run goes on.
  mutating func append(_ patch: Bitmap) -> PixelRect? {
    let changed: PixelRect = canvas.apply(patch)
    let first: Int = changed.isEmpty ? waiting.removeLast().lowerBound : frameCount
    frameCount += 1
    waiting.append(first..<frameCount)
    return changed.isEmpty ? nil : changed
  }

  /// The last run may still grow, so it is taken only when all frames are in.
  mutating func removeOldest() -> Range<Int> { waiting.removeFirst() }
}
