import ReelGraphics
import ReelKernels

/// Content seen through the alpha of a mask. It is drawn straight onto the canvas, and then mixed with the pixels that
/// were there.
final class MaskedDrawable: Drawable {
  let bounds: PixelRect
  private let content: any Drawable
  private let mask: any Drawable
  private let isInverted: Bool
  private let shape: FillDrawable?

  init(_ content: any Drawable, mask: any Drawable, isInverted: Bool) {
    self.content = content
    self.mask = mask
    shape = mask as? FillDrawable
    self.isInverted = isInverted
    bounds = isInverted ? content.bounds : content.bounds.intersection(mask.bounds)
  }

  var footprint: Footprint { content.footprint + mask.footprint }

  func opaqueColumns(in rows: Range<Int>, context: PaintContext) -> Range<Int> {
    let open: Range<Int> = isInverted ? 0..<0 : mask.opaqueColumns(in: rows, context: context)
    return open.isEmpty ? open : content.opaqueColumns(in: rows, context: context).clamped(to: open)
  }

  func draw(_ area: PixelRect, on canvas: Bitmap, context: PaintContext) {
    let canSkip: Bool = !isInverted && context.shortcuts.contains(.occlusion)
    let open: Range<Int> = canSkip ? mask.opaqueColumns(in: area.rows, context: context) : 0..<0
    // A plain shape's coverage can be used without painting it.
    let clip: FillDrawable? = canSkip ? shape : nil
    context.withScratch(area) { backdrop in
      area.forEachPart(beside: open) { backdrop.copy(from: canvas, in: $0) }
      content.draw(area, on: canvas, context: context)
      area.forEachPart(beside: open) { part in
        if let clip, clip.hasOpaquePaint(context: context) {
          restoreBackdrop(part, of: canvas, to: backdrop, outside: clip, context: context)
        } else {
          restoreBackdrop(part, of: canvas, to: backdrop, context: context)
        }
      }
    }
  }

  func changes(since old: any Drawable) -> PixelRect? {
    guard let old = old as? MaskedDrawable, old.isInverted == isInverted else { return nil }
    return content.damage(since: old.content).union(mask.damage(since: old.mask)).intersection(bounds.union(old.bounds))
  }

  private func restoreBackdrop(_ area: PixelRect, of canvas: Bitmap, to backdrop: Bitmap, context: PaintContext) {
    context.withScratch(area) { alpha in
      mask.paint(area, on: alpha, context: context)
      for y in area.rows {
        context.kernels.fade(
          canvas.row(y, area.columns), to: backdrop.row(y, area.columns), keepingAlphaOf: alpha.row(y),
          isInverted: isInverted)
      }
    }
  }

  /// Moves what is covered into the backdrop, and then restores all of that.
  private func restoreBackdrop(
    _ area: PixelRect, of canvas: Bitmap, to backdrop: Bitmap, outside clip: FillDrawable, context: PaintContext
  ) {
    clip.coverage(context: context).forEachRun(in: area) { y, columns, levels in
      let drawn: Row<Pixel> = canvas.row(y, columns)
      let kept: Row<Pixel> = backdrop.row(y, columns)
      if let levels { context.kernels.fade(drawn, to: kept, keeping: levels) }
      kept.copy(from: drawn)
    }
    canvas.copy(from: backdrop, in: area)
  }
}
