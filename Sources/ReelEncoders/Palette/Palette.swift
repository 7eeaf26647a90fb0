import ReelGraphics

/// Up to 255 opaque colours. The index after the last is the transparent one.
final class Palette: Sendable {
  /// An index is a byte.
  static let indexCount: Int = 256
  static let maxColors: Int = indexCount - 1

  /// GIF's least LZW code size.
  private static let leastDepth: Int = 2

  /// Four slots for each index, so that most are empty.
  private static let pinnedSlotBits: UInt32 = 10

  let colors: [Pixel]
  let transparentIndex: Int

  /// The colours for all 256 indices, clear where there is none, to be read without bounds checks.
  let table: Bitmap = Bitmap(count: indexCount, filledWith: .clear)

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
    pinnedSlots = colors.prefix(pinnedCount).reduce(into: Array(repeating: false, count: 1 << Self.pinnedSlotBits)) {
      $0[$1.slot(bits: Self.pinnedSlotBits)] = true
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
    pinnedSlots[color.slot(bits: Self.pinnedSlotBits)] && table.elements.part(0..<pinnedCount).contains(color)
  }

  /// The bits that an index takes.
  var depth: Int { max(Self.leastDepth, Int.bitWidth - transparentIndex.leadingZeroBitCount) }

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

  /// Scatters colours over a table of 2^`bits` slots, by Fibonacci hashing.
  @inline(__always) func slot(bits count: UInt32) -> Int {
    // A prime next to 2^32 over the golden ratio.
    let multiplier: UInt32 = 0x9E37_79B1
    return Int((bits &* multiplier) &>> (32 &- count))
  }
}
