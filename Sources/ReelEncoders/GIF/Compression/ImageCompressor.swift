import ReelGraphics
import ReelSystem

/// Compresses GIF images. A large one is cut into stripes, by its size alone, which are compressed in parallel.
struct ImageCompressor {
  /// One worker's tables.
  private final class Tools {
    let nearest: NearestColor = NearestColor(Palette([], pinnedCount: 0))
    let lzw: LZWCompressor = LZWCompressor()
    let choices: Plane<PixelChoice> = Plane(unfilled: .empty)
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
  func areaWorthWriting(of task: FrameTask, in area: PixelRect) throws -> PixelRect {
    try tools.withTool { tools in
      tools.nearest.use(task.palette)
      tools.choices.reuse(for: PixelRect(width: area.width, height: 1))
      var found: PixelRect = .empty
      func search(row y: Int, _ columns: Range<Int>) {
        let choices: Row<PixelChoice> = tools.choices.elements.part(0..<columns.count)
        task.weigh(row: y, columns: columns, nearest: tools.nearest, into: choices)
        func isWorthIt(_ choice: PixelChoice) -> Bool { Int(choice.keepingCost) > task.budget / 16 }
        guard let first = choices.firstIndex(where: isWorthIt), let last = choices.lastIndex(where: isWorthIt) else {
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

  /// The LZW data for `area`. The task's `shown` then has the result.
  func compress(_ task: FrameTask, in area: PixelRect) async throws -> [UInt8] {
    let stripeCount: Int = (area.area + Self.stripePixels - 1) / Self.stripePixels
    let stripes: [PixelRect] = area.bands(ofHeight: (area.height + stripeCount - 1) / stripeCount)
    let parts: [BitString] = try await workers.map(stripes) { [tools] stripe in
      try tools.withTool { Self.compress(stripe, of: task, in: area, tools: $0) }
    }
    var bits = BitString()
    bits.append(1 << task.palette.depth, width: task.palette.depth + 1)
    for part in parts { bits.append(part) }
    return bits.bytes
  }

  /// The LZW data of an image that changes nothing.
  func blank(_ area: PixelRect, palette: Palette) async throws -> [UInt8] {
    let clear = Bitmap(area, filledWith: .clear)
    let task = FrameTask(
      previous: clear, current: clear, outlook: Outlook(pictures: [(clear, 1)], tolerance: 0), shown: clear,
      erased: .empty, palette: palette, duration: 1, budget: 0, dithers: false)
    return try await compress(task, in: area)
  }

  private static func compress(_ stripe: PixelRect, of task: FrameTask, in area: PixelRect, tools: Tools) -> BitString {
    tools.nearest.use(task.palette)
    tools.choices.reuse(for: stripe)
    tools.indices.reuse(for: stripe)
    for y in stripe.rows {
      task.weigh(row: y, columns: stripe.columns, nearest: tools.nearest, into: tools.choices.row(y))
    }
    let bits: BitString = tools.lzw.compress(
      tools.choices.elements, for: task, isLast: stripe.maxY == area.maxY, indices: tools.indices.elements)
    for y in stripe.rows { task.show(tools.indices.row(y), row: y, columns: stripe.columns) }
    return bits
  }
}
