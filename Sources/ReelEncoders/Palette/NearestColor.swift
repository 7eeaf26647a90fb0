import ReelGraphics

/// Finds a palette's nearest colour, exactly. It learns as it is used, so it serves one task at a time.
final class NearestColor {
  /// Colours of the palette, one in each lane. The last block of a cube repeats one in its spare lanes.
  private struct Block {
    var red: SIMD4<Float>
    var green: SIMD4<Float>
    var blue: SIMD4<Float>
    var index: SIMD4<Int32>
  }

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
  private var candidates: [Block] = []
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
    var best = SIMD4<Int32>(repeating: .max)
    for place in cells[cell] {
      let block: Block = candidates[Int(place)]
      let r: SIMD4<Float> = block.red - Float(color.red)
      let g: SIMD4<Float> = block.green - Float(color.green)
      let b: SIMD4<Float> = block.blue - Float(color.blue)
      let errors: SIMD4<Float> = r * r + g * g + b * b
      for lane in 0..<errors.scalarCount { best[lane] = min(best[lane], Self.rank(errors[lane], block.index[lane])) }
    }
    return Int(min(min(best.x, best.y), min(best.z, best.w)) & 255)
  }

  /// An error with its index in the low byte: the least of these is the nearest colour, and the first of equals.
  @inline(__always) private static func rank(_ error: Float, _ index: Int32) -> Int32 {
    // The shift drops the bias, but for a bit in the sign's place.
    Int32(truncatingIfNeeded: (error + .roundingBias).bitPattern) &<< 8 & Int32.max | index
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
    for index in 0..<errors.count { best = min(best, Self.rank(errors[index], Int32(truncatingIfNeeded: index))) }
    let leader: Pixel = colors[Int(best & 255)]
    for index in 0..<errors.count {
      let r: Float = abs(red[index] - Float(leader.red))
      let g: Float = abs(green[index] - Float(leader.green))
      let b: Float = abs(blue[index] - Float(leader.blue))
      errors[index] -= (r + g + b) * Float(Self.cellSide)
    }
    let least = Float(best >> 8)
    let start = Int32(candidates.count)
    var lane: Int = 0
    for index in 0..<errors.count where errors[index] <= least {
      if lane == 0 {
        candidates.append(
          Block(
            red: SIMD4(repeating: red[index]), green: SIMD4(repeating: green[index]),
            blue: SIMD4(repeating: blue[index]), index: SIMD4(repeating: Int32(index))))
      } else {
        let last: Int = candidates.count - 1
        (candidates[last].red[lane], candidates[last].green[lane]) = (red[index], green[index])
        (candidates[last].blue[lane], candidates[last].index[lane]) = (blue[index], Int32(index))
      }
      lane = (lane + 1) % SIMD4<Float>.scalarCount
    }
    return start..<Int32(candidates.count)
  }
}
