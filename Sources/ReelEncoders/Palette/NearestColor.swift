import ReelGraphics

/// Finds a palette's nearest colour, exactly. It learns as it is used, so it serves one task at a time.
final class NearestColor {
  private static let cacheBits: UInt32 = 14

  /// The side of the cubes into which colour space is cut.
  private static let cellSide: Int = 16

  private(set) var palette: Palette

  /// Recent answers: a colour in the low 24 bits, and one more than its index in the high 8.
  private let cache: Plane<UInt32> = Plane(count: 1 << Int(cacheBits), filledWith: 0)

  /// For each cube, the range of `candidates` that can be nearest to some colour in it; empty until it is needed.
  private var cells: [Range<Int32>] = Array(repeating: 0..<0, count: 4096)
  private var candidates: [(color: Pixel, index: Int32)] = []

  init(_ palette: Palette) {
    self.palette = palette
  }

  func use(_ palette: Palette) {
    guard palette !== self.palette else { return }
    self.palette = palette
    cache.elements.fill(with: 0)
    cells = Array(repeating: 0..<0, count: cells.count)
    candidates.removeAll(keepingCapacity: true)
  }

  /// The cache, held where a loop can keep it in registers.
  struct Lookup {
    fileprivate let entries: Row<UInt32>
    fileprivate let owner: NearestColor

    @inline(__always) func index(of color: Pixel) -> Int {
      let slot: Int = color.slot(bits: NearestColor.cacheBits)
      if (entries[slot] ^ color.bits) &<< 8 != 0 || entries[slot] < 1 << 24 {
        entries[slot] = color.bits & 0xFF_FFFF | UInt32(truncatingIfNeeded: owner.search(for: color) &+ 1) &<< 24
      }
      return Int(entries[slot] &>> 24) &- 1
    }
  }

  @inline(__always) var lookup: Lookup { Lookup(entries: cache.elements, owner: self) }

  @inline(__always) func index(of color: Pixel) -> Int { lookup.index(of: color) }

  @inline(never)
  private func search(for color: Pixel) -> Int {
    let cell: Int = (color.red / Self.cellSide) << 8 | (color.green / Self.cellSide) << 4 | color.blue / Self.cellSide
    if cells[cell].isEmpty { cells[cell] = listCandidates(around: color) }
    var best: Int = .max
    for candidate in candidates[Int(cells[cell].lowerBound)..<Int(cells[cell].upperBound)] {
      best = min(best, color.error(against: candidate.color) &<< 8 | Int(candidate.index))
    }
    return best & 255
  }

  /// The colours that the one nearest to the cube's centre does not beat at every corner.
  private func listCandidates(around color: Pixel) -> Range<Int32> {
    let center = Pixel(bits: color.bits & 0xF0_F0F0 | 0x08_0808)
    let colors: [Pixel] = palette.colors
    var leader: Pixel = center
    var least: Int = .max
    for color in colors where color.error(against: center) < least {
      leader = color
      least = color.error(against: center)
    }
    let start = Int32(candidates.count)
    for (index, color) in colors.enumerated() {
      let spread: Int =
        abs(color.red &- leader.red) &+ abs(color.green &- leader.green) &+ abs(color.blue &- leader.blue)
      if color.error(against: center) &- least <= spread &* Self.cellSide { candidates.append((color, Int32(index))) }
    }
    return start..<Int32(candidates.count)
  }
}
