import ReelGraphics

/// Up to 255 opaque colours. The index after the last is the transparent one.
final class Palette: Sendable {
  static let mostColors: Int = 255

  let colors: [Pixel]
  let transparentIndex: Int

  /// The colours for all 256 indices, clear where there is none, to be read without bounds checks.
  let table: Bitmap = Bitmap(count: 256, filledWith: .clear)

  /// A row each for the colours' red, green and blue.
  let channels: Plane<Float>
  /// This many of the first colours are those of flat areas, which are never traded for a shorter file.
  let pinnedCount: Int

  /// A bit for each pinned colour's slot, to rule out nearly all others at once.
  private let pinnedSlots: [Bool]

  init(_ colors: [Pixel], pinnedCount: Int) {
    self.colors = colors.isEmpty ? [Pixel(red: 0, green: 0, blue: 0)] : colors
    self.pinnedCount = pinnedCount
    transparentIndex = max(1, colors.count)
    pinnedSlots = colors.prefix(pinnedCount).reduce(into: Array(repeating: false, count: 1 << 10)) {
      $0[$1.slot(bits: 10)] = true
    }
    channels = Plane(unfilled: PixelRect(width: self.colors.count, height: 3))
    for (index, color) in self.colors.enumerated() {
      table.elements[index] = color
      channels[index, 0] = Float(color.red)
      channels[index, 1] = Float(color.green)
      channels[index, 2] = Float(color.blue)
    }
  }

  @inline(__always) func isPinned(_ color: Pixel) -> Bool {
    pinnedSlots[color.slot(bits: 10)] && colors.prefix(pinnedCount).contains(color)
  }

  /// The bits that an index takes.
  var depth: Int { max(2, Int.bitWidth - transparentIndex.leadingZeroBitCount) }

  func contains(_ wanted: [Pixel]) -> Bool { wanted.allSatisfy(colors.contains) }
}

extension Pixel {
  /// The sum of the squared differences in red, green and blue.
  @inline(__always) func error(against other: Pixel) -> Int {
    let r: Int = red &- other.red
    let g: Int = green &- other.green
    let b: Int = blue &- other.blue
    return r &* r &+ g &* g &+ b &* b
  }

  /// Scatters colours over a table of 2^`bits` slots.
  @inline(__always) func slot(bits count: UInt32) -> Int { Int((bits &* 0x9E37_79B1) &>> (32 &- count)) }
}
