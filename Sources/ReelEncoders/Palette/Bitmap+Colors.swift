import ReelGraphics

extension Row where Element == Pixel {
  /// Visits each run of one colour, but for transparent ones.
  @inline(__always) func forEachRun(_ visit: (Pixel, Range<Int>) -> Void) {
    var start: Int = 0
    while start < count {
      let color: Pixel = self[start]
      let pair: UInt64 = UInt64(color.bits) &* 0x1_0000_0001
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
  func fewColors(busiest: PixelRect) -> [Pixel]? {
    var counts = ColorCounts()
    for area in [busiest, bounds] {
      for y in area.rows {
        let pixels: Row<Pixel> = row(y, area.columns)
        if y > area.minY, pixels.rangeOfDifference(from: row(y - 1, area.columns)).isEmpty { continue }
        pixels.forEachRun { color, _ in counts.add(color, count: 1) }
        if counts.entries.count > Palette.mostColors { return nil }
      }
    }
    return counts.entries.map(\.color).sorted { $0.bits < $1.bits }
  }
}
