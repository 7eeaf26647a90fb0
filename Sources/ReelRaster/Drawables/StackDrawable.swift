import ReelGraphics

/// Drawables from back to front. What an opaque one hides is not drawn.
final class StackDrawable: Drawable {
  let bounds: PixelRect
  let footprint: Footprint
  private let items: [any Drawable]
  private let itemBounds: [PixelRect]

  init(_ items: [any Drawable]) {
    self.items = items
    footprint = items.reduce(.zero) { $0 + $1.footprint }
    itemBounds = items.map(\.bounds)
    bounds = itemBounds.reduce(.empty) { $0.union($1) }
  }

  func opaqueColumns(in rows: Range<Int>, context: PaintContext) -> Range<Int> {
    items.indices.reversed().reduce(0..<0) {
      widened($0, by: $1, in: PixelRect(columns: bounds.columns, rows: rows), context: context)
    }
  }

  func draw(_ area: PixelRect, on canvas: Bitmap, context: PaintContext) {
    let firstPending: Int = context.pendingParts.count
    var hidden: Range<Int> = 0..<0
    for index in items.indices.reversed() {
      let visible: PixelRect = area.intersection(itemBounds[index])
      if visible.isEmpty { continue }
      visible.forEachPart(beside: hidden) { context.pendingParts.append((index, $0)) }
      if index > 0, context.shortcuts.contains(.occlusion) {
        hidden = widened(hidden, by: index, in: area, context: context)
      }
    }
    while context.pendingParts.count > firstPending {
      let (index, part): (Int, PixelRect) = context.pendingParts.removeLast()
      // Otherwise the compositor asks between bands.
      if context.budget != .ample, context.isAbandoned() { continue }
      items[index].draw(part, on: canvas, context: context)
    }
  }

  func changes(since old: any Drawable) -> PixelRect? {
    guard let old = old as? StackDrawable, old.items.count == items.count else { return nil }
    return zip(items, old.items).reduce(.empty) { $0.union($1.0.damage(since: $1.1)) }
  }

  /// The longest run of opaque columns that `hidden` and one more item give.
  private func widened(_ hidden: Range<Int>, by index: Int, in area: PixelRect, context: PaintContext) -> Range<Int> {
    let reach: PixelRect = area.intersection(itemBounds[index])
    guard reach.rows == area.rows, reach.columns.clamped(to: hidden) != reach.columns else { return hidden }
    let added: Range<Int> = items[index].opaqueColumns(in: area.rows, context: context).clamped(to: area.columns)
    guard added.overlaps(hidden) else { return added.count > hidden.count ? added : hidden }
    return min(added.lowerBound, hidden.lowerBound)..<max(added.upperBound, hidden.upperBound)
  }
}
