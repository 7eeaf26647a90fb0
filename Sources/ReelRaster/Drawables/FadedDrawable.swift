import ReelGraphics
import ReelKernels

/// Group opacity.
///
/// The content is drawn straight onto the canvas and then mixed with what was there before. Under source-over that
/// equals fading the finished group, and saves a pass.
final class FadedDrawable: Drawable {
  private let content: any Drawable
  private let level: UInt8

  init(_ content: any Drawable, opacity: Double) {
    self.content = content
    level = UInt8(Pixel(Color(white: 0, alpha: opacity)).alpha)
  }

  var bounds: PixelRect { content.bounds }
  var footprint: Footprint { content.footprint }

  func draw(_ area: PixelRect, on canvas: Bitmap, context: PaintContext) {
    context.withScratch(area) { backdrop in
      backdrop.copy(from: canvas)
      content.draw(area, on: canvas, context: context)
      for y in area.rows { context.kernels.fade(canvas.row(y, area.columns), to: backdrop.row(y), keeping: level) }
    }
  }

  func changes(since old: any Drawable) -> PixelRect? {
    guard let old = old as? FadedDrawable, old.level == level else { return nil }
    return content.damage(since: old.content)
  }
}
