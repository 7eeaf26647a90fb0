import ReelGraphics
import ReelSystem

/// Compresses GIF images. A large one is cut into stripes, by its size alone, which are compressed in parallel.
struct ImageCompressor {
  /// One worker's tables.
  private final class Tools {
    let nearest: NearestColor = NearestColor(Palette([], pinnedCount: 0))
    let lzw: LZWCompressor = LZWCompressor()
    let costs: Plane<PixelCosts> = Plane(unfilled: .empty)
    let indices: Plane<UInt8> = Plane(unfilled: .empty)
  }

  /// Each stripe starts a new dictionary, so a stripe must be worth several.
  private static let stripePixels: Int = 1 << 18

  private let workers: Workers
  private let tools: Pool<Tools> = Pool { Tools() }

  init(workers: Workers) {
    self.workers = workers
  }

  /// The smallest rectangle around the pixels of `area` that are worth rewriting, found from the outside in.
  func areaWorthWriting(of model: CostModel, in area: PixelRect) throws -> PixelRect {
    try tools.withTool { tools in
      tools.nearest.use(model.palette)
      tools.costs.reuse(for: PixelRect(width: area.width, height: 1))
      var found: PixelRect = .empty
      func search(row y: Int, _ columns: Range<Int>) {
        let costs: Row<PixelCosts> = tools.costs.elements.part(0..<columns.count)
        model.computeCosts(row: y, columns: columns, nearest: tools.nearest, into: costs)
        func isWorthIt(_ pixel: PixelCosts) -> Bool { Int(pixel.keepingCost) > model.budget.negligibleKeeping }
        guard let first = costs.firstIndex(where: isWorthIt), let last = costs.lastIndex(where: isWorthIt) else {
          return
        }
        found = found.union(
          PixelRect(columns: columns.lowerBound + first..<columns.lowerBound + last + 1, rows: y..<y + 1))
      }
      for y in area.rows where found.isEmpty { search(row: y, area.columns) }
      for y in area.rows.reversed() where !found.isEmpty && y >= found.maxY { search(row: y, area.columns) }
      for y in found.rows {
        search(row: y, area.minX..<found.minX)
        search(row: y, found.maxX..<area.maxX)
      }
      return found
    }
  }

  /// The LZW data for `area`. The model's `shown` then has the result.
  func compress(_ model: CostModel, in area: PixelRect) async throws -> [UInt8] {
    let stripeCount: Int = (area.area + Self.stripePixels - 1) / Self.stripePixels
    let stripes: [PixelRect] = area.bands(ofHeight: (area.height + stripeCount - 1) / stripeCount)
    let parts: [BitString] = try await workers.map(stripes) { [tools] stripe in
      try tools.withTool { Self.compress(stripe, of: model, in: area, tools: $0) }
    }
    var bits = BitString()
    bits.append(1 << model.palette.depth, width: model.palette.depth + 1)
    for part in parts { bits.append(part) }
    return bits.bytes
  }

  /// The LZW data of an image that changes nothing.
  func blank(_ area: PixelRect, palette: Palette) async throws -> [UInt8] {
    let clear = Bitmap(area, filledWith: .clear)
    let model = CostModel(
      previous: clear, current: clear, lookAhead: LookAhead(patches: [], tolerance: 0), shown: clear,
      erased: .empty, palette: palette, duration: 1, budget: .exact, dithers: false)
    return try await compress(model, in: area)
  }

  private static func compress(_ stripe: PixelRect, of model: CostModel, in area: PixelRect, tools: Tools) -> BitString
  {
    tools.nearest.use(model.palette)
    tools.indices.reuse(for: stripe)
    var window = CostWindow(model, over: stripe, nearest: tools.nearest, room: tools.costs)
    let bits: BitString = tools.lzw.compress(&window, isLast: stripe.maxY == area.maxY, indices: tools.indices.elements)
    for y in stripe.rows { model.show(tools.indices.row(y), row: y, columns: stripe.columns) }
    return bits
  }
}
