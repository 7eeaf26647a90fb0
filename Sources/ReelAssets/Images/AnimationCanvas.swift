import ReelGraphics

/// The screen on which the parts of a GIF or an APNG are put together. Its alpha is straight.
final class AnimationCanvas {
  /// What becomes of a part's area before the next is drawn.
  enum Disposal {
    case keep
    case clear
    case restore
  }

  let picture: Bitmap
  private var cleared: PixelRect = .empty
  private var saved: Bitmap?

  init(bounds: PixelRect) {
    picture = Bitmap(bounds, filledWith: .clear)
  }

  /// Disposes of the last part, and returns how much of the new one's area lies on the screen.
  func beginPart(in area: PixelRect, disposal: Disposal) -> PixelRect {
    picture.fill(cleared, with: .clear)
    if let saved { picture.copy(from: saved) }
    let visible: PixelRect = area.intersection(picture.bounds)
    cleared = disposal == .clear ? visible : .empty
    saved = disposal == .restore ? picture.cropped(to: visible) : nil
    return visible
  }
}
