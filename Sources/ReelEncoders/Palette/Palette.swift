import ReelGraphics

/// Up to 255 opaque colours. The index after the last is the transparent one.
final class Palette: Sendable {
  static let mostColors: Int = 255

  let colors: [Pixel]

  /// For each index, whether it is the colour of a flat area, which is never traded for a shorter file.
  let isPinned: [Bool]

  /// The first `pinnedCount` colours are pinned.
  init(_ colors: [Pixel], pinnedCount: Int) {
    self.colors = colors.isEmpty ? [Pixel(red: 0, green: 0, blue: 0)] : colors
    isPinned = self.colors.indices.map { $0 < pinnedCount }
  }

  var transparentIndex: Int { colors.count }

  /// The bits that an index takes.
  var depth: Int { max(2, Int.bitWidth - transparentIndex.leadingZeroBitCount) }

  func contains(_ wanted: [Pixel]) -> Bool { wanted.isEmpty || Set(colors).isSuperset(of: wanted) }
}

extension Pixel {
  /// The sum of the squared differences in red, green and blue.
  @inline(__always) func error(against other: Pixel) -> Int {
    let (r, g, b): (Int, Int, Int) = (red &- other.red, green &- other.green, blue &- other.blue)
    return r &* r &+ g &* g &+ b &* b
  }

  /// Scatters colours over a table of 2^`bits` slots.
  @inline(__always) func slot(bits count: UInt32) -> Int { Int((bits &* 0x9E37_79B1) &>> (32 &- count)) }
}
