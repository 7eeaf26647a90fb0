import ReelGraphics

/// Drawables from back to front. What an opaque one hides is not drawn.
final class StackDrawable: Drawable {
  /// The items, with those of the stacks among them in their place.
  private final class Leaves {
    /// With fewer, looking at all of them for each band is quicker than an index.
    private static let minIndexed: Int = 32

    private(set) var items: [any Drawable] = []
    private(set) var bounds: [PixelRect] = []
    private let rows: Range<Int>

    /// For each band from the top, the items that touch it or the next. Any rows of a band's height lie within two.
    private var bands: [[Int]] = []

    init(of stack: StackDrawable, isIndexed: Bool) {
      rows = stack.bounds.rows
      append(stack)
      guard isIndexed, items.count >= Self.minIndexed else { return }
      var lists: [[Int]] = Array(repeating: [], count: band(ofRow: rows.upperBound - 1) + 1)
      for (index, area) in bounds.enumerated() {
        for band in max(0, band(ofRow: area.minY) - 1)...band(ofRow: area.maxY - 1) { lists[band].append(index) }
      }
      bands = lists
    }

    /// From the front. Others may be visited too.
    @inline(__always) func forEach(touching area: Range<Int>, _ visit: (Int, PixelRect) -> Void) {
      let bounds: [PixelRect] = bounds
      if !bands.isEmpty, area.count <= PaintContext.bandHeight, rows.contains(area.lowerBound) {
        for index in bands[band(ofRow: area.lowerBound)].reversed() { visit(index, bounds[index]) }
      } else {
        for index in bounds.indices.reversed() { visit(index, bounds[index]) }
      }
    }

    private func band(ofRow y: Int) -> Int { (y - rows.lowerBound) / PaintContext.bandHeight }

    private func append(_ stack: StackDrawable) {
      for item in stack.items {
        if let inner = item.asStack {
          append(inner)
        } else if !item.bounds.isEmpty {
          items.append(item)
          bounds.append(item.bounds)
        }
      }
    }
  }

  let bounds: PixelRect
  let footprint: Footprint
  private let items: [any Drawable]
  private var knownLeaves: Leaves?

  init(_ items: [any Drawable]) {
    self.items = items
    footprint = items.reduce(.zero) { $0 + $1.footprint }
    bounds = items.reduce(.empty) { $0.union($1.bounds) }
  }

  var asStack: StackDrawable? { self }

  func opaqueColumns(in rows: Range<Int>, context: PaintContext) -> Range<Int> {
    let leaves: Leaves = leaves(context: context)
    var hidden: Range<Int> = 0..<0
    leaves.forEach(touching: rows) { index, reach in
      guard reach.minY <= rows.lowerBound, reach.maxY >= rows.upperBound else { return }
      hidden = Self.widened(
        hidden, by: leaves.items[index], in: PixelRect(columns: reach.columns, rows: rows), context: context)
    }
    return hidden
  }

  func draw(_ area: PixelRect, on canvas: Bitmap, context: PaintContext) {
    let leaves: Leaves = leaves(context: context)
    let firstPending: Int = context.pendingParts.count
    var hidden: Range<Int> = 0..<0
    leaves.forEach(touching: area.rows) { index, reach in
      let visible: PixelRect = area.intersection(reach)
      if visible.isEmpty { return }
      visible.forEachPart(beside: hidden) { context.pendingParts.append((index, $0)) }
      if index > 0, visible.rows == area.rows, context.shortcuts.contains(.occlusion) {
        hidden = Self.widened(hidden, by: leaves.items[index], in: visible, context: context)
      }
    }
    while context.pendingParts.count > firstPending {
      let (index, part): (Int, PixelRect) = context.pendingParts.removeLast()
      // Otherwise the compositor asks between bands.
      if context.budget != .ample, context.isAbandoned() { continue }
      leaves.items[index].draw(part, on: canvas, context: context)
    }
  }

  func changes(since old: any Drawable) -> PixelRect? {
    guard let old = old as? StackDrawable, old.items.count == items.count else { return nil }
    return zip(items, old.items).reduce(.empty) { $0.union($1.0.damage(since: $1.1)) }
  }

  private func leaves(context: PaintContext) -> Leaves {
    if let knownLeaves { return knownLeaves }
    let leaves = Leaves(of: self, isIndexed: context.shortcuts.contains(.banding))
    knownLeaves = leaves
    return leaves
  }

  /// The longest run of opaque columns that `hidden` and one more item give.
  private static func widened(_ hidden: Range<Int>, by item: any Drawable, in area: PixelRect, context: PaintContext)
    -> Range<Int>
  {
    guard area.columns.clamped(to: hidden) != area.columns else { return hidden }
    let added: Range<Int> = item.opaqueColumns(in: area.rows, context: context).clamped(to: area.columns)
    guard added.overlaps(hidden) else { return added.count > hidden.count ? added : hidden }
    return min(added.lowerBound, hidden.lowerBound)..<max(added.upperBound, hidden.upperBound)
  }
}
