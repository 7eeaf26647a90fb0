import ReelGraphics
import ReelKernels

/// Content that is painted by itself, on transparency, and then filtered or blended onto the canvas.
final class GroupDrawable: Drawable {
  let bounds: PixelRect
  private let content: any Drawable
  private let filter: PixelFilter?
  private let mode: BlendMode

  /// Filtered content is kept once it has stood still for a frame.
  private let firstFrame: Int
  private var picture: Bitmap?

  init(
    _ content: any Drawable, filter: PixelFilter? = nil, mode: BlendMode = .normal, bounds: PixelRect,
    context: PaintContext
  ) {
    self.content = content
    self.filter = filter
    self.mode = mode
    self.bounds = bounds
    firstFrame = context.frameCount
  }

  var footprint: Footprint {
    content.footprint + (filter == nil ? .zero : Footprint(bytes: bounds.area * MemoryLayout<Pixel>.stride))
  }

  func draw(_ area: PixelRect, on canvas: Bitmap, context: PaintContext) {
    if picture == nil, filter != nil, context.frameCount > firstFrame, context.budget == .ample {
      let whole = Bitmap(unfilled: bounds)
      for band in bounds.bands(ofHeight: PaintContext.bandHeight) { render(band, on: whole, context: context) }
      picture = whole
    }
    if let picture { return composite(area, of: picture, on: canvas, context: context) }
    context.withScratch(area) { scratch in
      render(area, on: scratch, context: context)
      composite(area, of: scratch, on: canvas, context: context)
    }
  }

  func changes(since old: any Drawable) -> PixelRect? {
    guard let old = old as? GroupDrawable, old.filter == filter, old.mode == mode else { return nil }
    return mode.erasesWhereClear && old.bounds != bounds ? nil : content.damage(since: old.content)
  }

  private func render(_ area: PixelRect, on bitmap: Bitmap, context: PaintContext) {
    content.paint(area, on: bitmap, context: context)
    guard let filter else { return }
    for y in area.rows { context.kernels.filter(bitmap.row(y, area.columns), by: filter) }
  }

  private func composite(_ area: PixelRect, of source: Bitmap, on canvas: Bitmap, context: PaintContext) {
    for y in area.rows {
      let (pixels, row): (Row<Pixel>, Row<Pixel>) = (source.row(y, area.columns), canvas.row(y, area.columns))
      if mode == .normal {
        context.kernels.blend(pixels, over: row)
      } else {
        context.kernels.blend(pixels, by: mode, over: row)
      }
    }
  }
}
