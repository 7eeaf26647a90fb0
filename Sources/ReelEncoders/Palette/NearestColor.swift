import ReelGraphics

/// Finds a palette's nearest colour, exactly. It learns as it is used, so it serves one task at a time.
final class NearestColor {
  /// A cache of 256 KiB, which stays near the processor.
  private static let cacheBits: UInt32 = 16

  /// The side of the cubes into which colour space is cut.
  private static let cellSide: Int = 16
  private static let cellsPerSide: Int = 256 / cellSide

  private(set) var palette: Palette

  /// Recent answers: a colour in the low 24 bits, and one more than its index in the high 8.
  private let cache: Plane<UInt32> = Plane(count: 1 << Int(cacheBits), filledWith: 0)

  /// For each cube, the range of `candidates` that can be nearest to some colour in it; empty until it is needed.
  private var cells: [Range<Int32>] = Array(repeating: 0..<0, count: cellsPerSide * cellsPerSide * cellsPerSide)
  /// Each has its index in place of its alpha.
  private var candidates: [Pixel] = []
  private let scores: Plane<Float> = Plane(count: Palette.indexCount, filledWith: 0)
  private let found: Plane<UInt8> = Plane(unfilled: .empty)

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
        entries[slot] = color.bits & Pixel.colorMask | UInt32(truncatingIfNeeded: owner.search(for: color) &+ 1) &<< 24
      }
      return Int(entries[slot] &>> 24) &- 1
    }
  }

  @inline(__always) var lookup: Lookup { Lookup(entries: cache.elements, owner: self) }

  @inline(__always) func index(of color: Pixel) -> Int { lookup.index(of: color) }

  /// The result lasts until the next call. In a loop of their own, the look-ups hold up no other work.
  @inline(never) func indices(of row: Row<Pixel>) -> Row<UInt8> {
    found.reuse(for: PixelRect(width: row.count, height: 1))
    let (indices, lookup): (Row<UInt8>, Lookup) = (found.elements, lookup)
    // Equal neighbours do not share an answer: in a large image the branch costs more than the look-up.
    for x in 0..<row.count { indices[x] = UInt8(truncatingIfNeeded: lookup.index(of: row[x])) }
    return indices
  }

  @inline(never)
  private func search(for color: Pixel) -> Int {
    let column: Int = color.red / Self.cellSide * Self.cellsPerSide + color.green / Self.cellSide
    let cell: Int = column * Self.cellsPerSide + color.blue / Self.cellSide
    if cells[cell].isEmpty { cells[cell] = listCandidates(around: color) }
    // An error with its index in the low byte: the least of these is the nearest colour, and the first of equals.
    var best: Int = .max
    for place in cells[cell] {
      let candidate: Pixel = candidates[Int(place)]
      best = min(best, color.error(against: candidate) &<< 8 | candidate.alpha)
    }
    return best & 255
  }

  /// The colours that the one nearest to the cube's centre does not beat at every corner.
  ///
  /// Its loops are kept flat, and in floats, which hold these numbers exactly, so that they are vectorised.
  private func listCandidates(around color: Pixel) -> Range<Int32> {
    func middle(_ level: Int) -> Int { level / Self.cellSide * Self.cellSide + Self.cellSide / 2 }
    let center = Pixel(red: middle(color.red), green: middle(color.green), blue: middle(color.blue))
    let colors: Row<Pixel> = palette.table.elements
    let red: Row<Float> = palette.channels.row(0)
    let green: Row<Float> = palette.channels.row(1)
    let blue: Row<Float> = palette.channels.row(2)
    let errors: Row<Float> = scores.elements.part(0..<red.count)
    for index in 0..<errors.count {
      let r: Float = red[index] - Float(center.red)
      let g: Float = green[index] - Float(center.green)
      let b: Float = blue[index] - Float(center.blue)
      errors[index] = r * r + g * g + b * b
    }
    var best: Int32 = .max
    for index in 0..<errors.count {
      let error = Int32(truncatingIfNeeded: (errors[index] + .roundingBias).bitPattern)
      // The shift drops the bias, but for a bit in the sign's place.
      best = min(best, error &<< 8 & Int32.max | Int32(truncatingIfNeeded: index))
    }
    let leader: Pixel = colors[Int(best & 255)]
    for index in 0..<errors.count {
      let r: Float = abs(red[index] - Float(leader.red))
      let g: Float = abs(green[index] - Float(leader.green))
      let b: Float = abs(blue[index] - Float(leader.blue))
      errors[index] -= (r + g + b) * Float(Self.cellSide)
    }
    let least = Float(best >> 8)
    let start = Int32(candidates.count)
    for index in 0..<errors.count where errors[index] <= least {
      candidates.append(Pixel(bits: colors[index].bits & Pixel.colorMask | UInt32(index) << 24))
    }
    return start..<Int32(candidates.count)
  }
}
