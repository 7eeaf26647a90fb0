import ReelGraphics

/// A display node placed on a canvas. Costly work waits until some of it is painted.
///
/// Painting any rectangle gives exactly that part of the whole picture.
protocol Drawable: AnyObject {
  /// No pixel outside these changes.
  var bounds: PixelRect { get }

  /// What it holds once it has been drawn, with all that it contains.
  var footprint: Footprint { get }

  /// Columns in which nothing behind shows through, in any of `rows`.
  func opaqueColumns(in rows: Range<Int>, context: PaintContext) -> Range<Int>

  /// Draws over `canvas`. The area is not empty, and lies inside the bounds of both.
  func draw(_ area: PixelRect, on canvas: Bitmap, context: PaintContext)

  /// Holds every pixel that differs from what `old` drew; nil if the two are too unlike to compare.
  func changes(since old: any Drawable) -> PixelRect?

  /// A cast would cost more than drawing a dot.
  var asStack: StackDrawable? { get }
}

extension Drawable {
  var asStack: StackDrawable? { nil }

  func opaqueColumns(in rows: Range<Int>, context: PaintContext) -> Range<Int> { 0..<0 }

  /// Holds every pixel that differs from what `old` drew.
  func damage(since old: any Drawable) -> PixelRect {
    old === self ? .empty : changes(since: old) ?? bounds.union(old.bounds)
  }

  /// Draws whatever part of `area` lies inside the bounds.
  func drawVisiblePart(of area: PixelRect, on canvas: Bitmap, context: PaintContext) {
    let visible: PixelRect = area.intersection(bounds)
    if !visible.isEmpty { draw(visible, on: canvas, context: context) }
  }

  /// Replaces every pixel of `area` with this picture on transparency.
  func paint(_ area: PixelRect, on canvas: Bitmap, context: PaintContext) {
    let opaque: Range<Int> =
      context.shortcuts.contains(.occlusion) ? opaqueColumns(in: area.rows, context: context) : 0..<0
    area.forEachPart(beside: opaque) { canvas.fill($0, with: .clear) }
    drawVisiblePart(of: area, on: canvas, context: context)
  }
}

extension PixelRect {
  /// Visits what is left, on either side, when some columns are taken out.
  @inline(__always) func forEachPart(beside gap: Range<Int>, _ visit: (PixelRect) -> Void) {
    let hole: Range<Int> = gap.clamped(to: columns)
    guard !hole.isEmpty else { return visit(self) }
    if minX < hole.lowerBound { visit(PixelRect(columns: minX..<hole.lowerBound, rows: rows)) }
    if hole.upperBound < maxX { visit(PixelRect(columns: hole.upperBound..<maxX, rows: rows)) }
  }
}
