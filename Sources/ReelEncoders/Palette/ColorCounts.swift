import ReelGraphics

/// How often each opaque colour occurs: a hash table that lists its colours in the order in which they came.
struct ColorCounts {
  /// The table is kept at most half full, so at this size it takes a palette's colours without growing.
  private static let initialBits: UInt32 = 10

  private(set) var entries: [(color: Pixel, count: Int)] = []

  /// One more than an index into `entries`; 0 where free.
  private var slots: [Int32] = Array(repeating: 0, count: 1 << initialBits)
  private var bits: UInt32 = initialBits

  subscript(color: Pixel) -> Int {
    let entry = Int(slots[slot(of: color)])
    return entry == 0 ? 0 : entries[entry - 1].count
  }

  @inline(__always) mutating func add(_ color: Pixel, count: Int) {
    let slot: Int = slot(of: color)
    guard slots[slot] == 0 else { return entries[Int(slots[slot]) - 1].count &+= count }
    entries.append((color, count))
    slots[slot] = Int32(entries.count)
    if entries.count * 2 > slots.count { grow() }
  }

  @inline(__always) private func slot(of color: Pixel) -> Int {
    var slot: Int = color.slot(bits: bits)
    while slots[slot] != 0, entries[Int(slots[slot]) - 1].color != color { slot = (slot &+ 1) & (slots.count &- 1) }
    return slot
  }

  private mutating func grow() {
    bits += 2
    slots = Array(repeating: 0, count: 1 << Int(bits))
    for (index, entry) in entries.enumerated() { slots[slot(of: entry.color)] = Int32(index + 1) }
  }
}

extension Row where Element == Pixel {
  /// Visits each run of one colour, but for transparent ones.
  @inline(__always) func forEachRun(_ visit: (Pixel, Range<Int>) -> Void) {
    var start: Int = 0
    while start < count {
      let color: Pixel = self[start]
      let pair: UInt64 = UInt64(color.bits) &<< 32 | UInt64(color.bits)
      var end: Int = start &+ 1
      while end &+ 2 <= count, vector(at: end) == pair { end &+= 2 }
      if end < count, self[end] == color { end &+= 1 }
      if color != .clear { visit(color, start..<end) }
      start = end
    }
  }
}

extension Plane where Element == Pixel {
  /// Every opaque colour, unless there are more than a palette holds. The search begins in the rows of `busiest`.
  ///
  /// Remembering where the last picture had too many colours is no quicker: those are the pixels that change.
  func fewColors(busiest: PixelRect) -> [Pixel]? {
    var counts = ColorCounts()
    for area in [busiest, bounds] {
      for y in area.rows {
        let pixels: Row<Pixel> = row(y, area.columns)
        if y > area.minY, pixels.rangeOfDifference(from: row(y - 1, area.columns)).isEmpty { continue }
        pixels.forEachRun { color, _ in counts.add(color, count: 1) }
        if counts.entries.count > Palette.maxColors { return nil }
      }
    }
    return counts.entries.map(\.color).sorted { $0.bits < $1.bits }
  }
}
