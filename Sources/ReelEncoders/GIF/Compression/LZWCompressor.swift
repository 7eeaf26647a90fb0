import ReelGraphics

/// GIF's LZW, free to choose each pixel's index: it takes a longer string where that is worth the extra error.
final class LZWCompressor {
  /// A string of the dictionary. Those that extend it by one index form a list.
  private struct Entry: BitwiseCopyable {
    var firstChild: UInt16 = 0
    var nextSibling: UInt16 = 0
    var parent: UInt16 = 0
    var index: UInt16 = 0
  }

  private struct Match: BitwiseCopyable {
    var code: Int
    var length: Int
    var cost: Int
  }

  private static let mostCodes: Int = 4096

  private let entries: Plane<Entry> = Plane(count: mostCodes + 1, filledWith: Entry())
  private let branches: Plane<Match> = Plane(unfilled: PixelRect(width: mostCodes + 2, height: 1))
  private let colors: Plane<Pixel> = Plane(count: 256, filledWith: .clear)

  /// Compresses a run of pixels with a fresh dictionary, and writes the indices that it settled on.
  ///
  /// The result ends with a clear code, so that another run can follow, or else with the end code.
  /// `budget` is the most cost that one code may take on.
  func compress(_ choices: Row<PixelChoice>, palette: Palette, budget: Int, isLast: Bool, indices: Row<UInt8>)
    -> BitString
  {
    let (entries, clearCode): (Row<Entry>, Int) = (entries.elements, 1 << palette.depth)
    for (index, color) in palette.colors.enumerated() { colors.elements[index] = color }
    var bits = BitString()
    var position: Int = 0
    repeat {
      for code in 0..<clearCode { entries[code] = Entry(index: UInt16(code)) }
      var (nextCode, width): (Int, Int) = (clearCode + 2, palette.depth + 1)
      // The entry that the last code has made, whose own last index is the first of the next match.
      var unfinished: Int = Self.mostCodes
      while position < choices.count, nextCode < Self.mostCodes {
        let match: Match = bestMatch(
          in: choices.part(position..<choices.count), unfinished: unfinished, transparent: palette.transparentIndex,
          budget: budget)
        bits.append(match.code, width: width)
        spell(match.code, into: indices.part(position..<position + match.length), finishing: unfinished)
        position += match.length

        entries[nextCode] = Entry(nextSibling: entries[match.code].firstChild, parent: UInt16(match.code))
        entries[match.code].firstChild = UInt16(nextCode)
        (unfinished, nextCode) = (nextCode, nextCode + 1)
        if nextCode > 1 << width { width += 1 }
      }
      bits.append(position == choices.count && isLast ? clearCode + 1 : clearCode, width: width)
    } while position < choices.count
    return bits
  }

  @inline(__always) private func spell(_ last: Int, into indices: Row<UInt8>, finishing unfinished: Int) {
    let entries: Row<Entry> = entries.elements
    var code: Int = last
    for offset in (0..<indices.count).reversed() {
      indices[offset] = UInt8(truncatingIfNeeded: entries[code].index)
      code = Int(entries[code].parent)
    }
    entries[unfinished].index = UInt16(indices[0])
    if last == unfinished { indices[indices.count - 1] = indices[0] }
  }

  /// Searches the dictionary depth first, from each sensible first index.
  @inline(__always) private func bestMatch(in choices: Row<PixelChoice>, unfinished: Int, transparent: Int, budget: Int)
    -> Match
  {
    let (entries, branches, colors): (Row<Entry>, Row<Match>, Row<Pixel>) = (
      entries.elements, branches.elements, colors.elements
    )
    @inline(__always) func cost(of index: Int, at offset: Int) -> Int {
      index == transparent ? Int(choices[offset].keepingCost) : choices[offset].cost(of: colors[index])
    }
    let first = Int(choices[0].best)
    var best = Match(code: first, length: 1, cost: 0)
    for attempt in 0..<2 {
      let root: Int = attempt == 0 ? first : first == transparent ? Int(choices[0].nearest) : transparent
      branches[0] = Match(code: root, length: 1, cost: attempt == 0 ? 0 : cost(of: root, at: 0))
      entries[unfinished].index = UInt16(truncatingIfNeeded: root)
      var count: Int = branches[0].cost <= budget ? 1 : 0
      while count > 0 {
        count &-= 1
        let branch: Match = branches[count]
        // The error taken on counts as a share of the string's length.
        if branch.length &* (2 &* budget &+ 1 &- branch.cost) > best.length &* (2 &* budget &+ 1 &- best.cost) {
          best = branch
        }
        var child: Int = branch.length < choices.count ? Int(entries[branch.code].firstChild) : 0
        while child != 0 {
          let total: Int = branch.cost &+ cost(of: Int(entries[child].index), at: branch.length)
          branches[count] = Match(code: child, length: branch.length &+ 1, cost: total)
          count &+= total <= budget ? 1 : 0
          child = Int(entries[child].nextSibling)
        }
      }
    }
    return best
  }
}
