import ReelGraphics

/// A stripe's costs, worked out a few rows ahead of the parser. All of them at once would not stay in the processor's cache.
struct CostWindow {
  /// In pixels: more than the longest string that a dictionary can hold.
  private static let leastAhead: Int = LZWCompressor.maxCodes
  private static let length: Int = 3 * leastAhead

  let model: CostModel
  private let stripe: PixelRect
  private let nearest: NearestColor
  private let storage: Row<PixelCosts>

  /// The pixels whose costs are in `storage`, counted from the stripe's first.
  private var known: Range<Int> = 0..<0

  /// It works in `room`, which must outlive it.
  init(_ model: CostModel, over stripe: PixelRect, nearest: NearestColor, room: Plane<PixelCosts>) {
    self.model = model
    self.stripe = stripe
    self.nearest = nearest
    room.reuse(for: PixelRect(width: Self.length + stripe.width, height: 1))
    storage = room.elements
  }

  /// Enough for any string, or all that are left. The position never goes back.
  @inline(__always) mutating func costs(from position: Int) -> Row<PixelCosts> {
    if known.upperBound &- position < Self.leastAhead, known.upperBound < stripe.area { slide(to: position) }
    return storage.part(position &- known.lowerBound..<known.count)
  }

  @inline(never) private mutating func slide(to position: Int) {
    var count: Int = known.upperBound - position
    storage.part(0..<count).copy(from: storage.part(position - known.lowerBound..<known.count))
    for y in stripe.rows.dropFirst(known.upperBound / stripe.width) where count < Self.length {
      let row: Row<PixelCosts> = storage.part(count..<count + stripe.width)
      model.computeCosts(row: y, columns: stripe.columns, nearest: nearest, into: row)
      count += stripe.width
    }
    known = position..<position + count
  }
}
