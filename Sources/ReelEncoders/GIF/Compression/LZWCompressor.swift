import ReelGraphics

/// GIF's LZW, free to choose each pixel's index: it takes a longer string where that is worth the extra error.
final class LZWCompressor {
  /// A string of the dictionary. Those that extend it by one index form a list.
  private struct Entry: BitwiseCopyable {
    var firstChild: UInt16 = 0
    var nextSibling: UInt16 = 0
    var parent: UInt16 = 0
    var index: UInt16 = 0

    /// The child that has this entry's own index again. Runs are common, and find it without a search.
    var repetition: UInt16 = 0
  }

  private struct Match: BitwiseCopyable {
    var code: Int
    var length: Int
    var cost: Int
  }

  /// The pixels that are still to be written.
  private struct Costs {
    let choices: Row<PixelChoice>
    let colors: Row<Pixel>
    let transparent: Int

    @inline(__always) func cost(of index: Int, at offset: Int) -> Int {
      index == transparent ? Int(choices[offset].keepingCost) : choices[offset].cost(of: colors[index])
    }
  }

  private static let mostCodes: Int = 4096

  private let entries: Plane<Entry> = Plane(count: mostCodes + 1, filledWith: Entry())
  private let branches: Plane<Match> = Plane(unfilled: PixelRect(width: mostCodes + 2, height: 1))

  /// Compresses a run of pixels with a fresh dictionary, and writes the indices that it settled on.
  ///
  /// The result ends with a clear code, so that another run can follow, or else with the end code.
  /// `budget` is the most cost that one code may take on.
  func compress(
    _ choices: Row<PixelChoice>, palette: Palette, budget: Int, isThorough: Bool, isLast: Bool, indices: Row<UInt8>
  )
    -> BitString
  {
    let entries: Row<Entry> = entries.elements
    let clearCode: Int = 1 << palette.depth
    var bits = BitString()
    var position: Int = 0
    repeat {
      for code in 0..<clearCode { entries[code] = Entry(index: UInt16(code)) }
      var nextCode: Int = clearCode + 2
      var width: Int = palette.depth + 1
      // The entry that the last code has made, whose own last index is the first of the next match.
      var unfinished: Int = Self.mostCodes
      var watch = DictionaryWatch(start: position)
      while position < choices.count, nextCode < Self.mostCodes || watch.isStillUseful(at: position) {
        let rest = Costs(
          choices: choices.part(position..<choices.count), colors: palette.table.elements,
          transparent: palette.transparentIndex)
        let output: Row<UInt8> = indices.part(position..<indices.count)
        let match: Match =
          isThorough
          ? bestMatch(for: rest, unfinished: unfinished, budget: budget, into: output)
          : cheapestPath(for: rest, unfinished: unfinished, budget: budget, into: output)
        bits.append(match.code, width: width)
        let parent = Int(entries[unfinished].parent)
        if unfinished < Self.mostCodes, entries[parent].index == entries[unfinished].index {
          entries[parent].repetition = UInt16(unfinished)
        }
        position += match.length

        unfinished = Self.mostCodes
        guard nextCode < Self.mostCodes else { continue }
        entries[nextCode] = Entry(nextSibling: entries[match.code].firstChild, parent: UInt16(match.code))
        entries[match.code].firstChild = UInt16(nextCode)
        unfinished = nextCode
        nextCode += 1
        if nextCode > 1 << width { width += 1 }
      }
      bits.append(position == choices.count && isLast ? clearCode + 1 : clearCode, width: width)
    } while position < choices.count
    return bits
  }

  /// Follows the cheapest index at each step, and never turns back. Both `best` and `nearest` must be free.
  @inline(__always) private func cheapestPath(for costs: Costs, unfinished: Int, budget: Int, into indices: Row<UInt8>)
    -> Match
  {
    let entries: Row<Entry> = entries.elements
    var match = Match(code: Int(costs.choices[0].best), length: 1, cost: 0)
    entries[unfinished].index = UInt16(truncatingIfNeeded: match.code)
    while true {
      let entry: Entry = entries[match.code]
      indices[match.length &- 1] = UInt8(truncatingIfNeeded: entry.index)
      guard match.length < costs.choices.count else { break }
      let best = UInt16(costs.choices[match.length].best)
      let nearest = UInt16(costs.choices[match.length].nearest)
      if entry.repetition != 0, entry.index == best || entry.index == nearest {
        match.code = Int(entry.repetition)
        match.length = match.length &+ 1
        continue
      }
      var child = Int(entry.firstChild)
      var chosen: Int = 0
      var least: Int = budget &- match.cost &+ 1
      while child != 0 {
        let index = Int(entries[child].index)
        if index == best || index == nearest {
          chosen = child
          least = 0
          break
        }
        let cost: Int = costs.cost(of: index, at: match.length)
        if cost < least {
          chosen = child
          least = cost
        }
        child = Int(entries[child].nextSibling)
      }
      guard chosen != 0 else { break }
      match = Match(code: chosen, length: match.length &+ 1, cost: match.cost &+ least)
    }
    return match
  }

  /// Searches the dictionary depth first, from each sensible first index.
  @inline(__always) private func bestMatch(for costs: Costs, unfinished: Int, budget: Int, into indices: Row<UInt8>)
    -> Match
  {
    let entries: Row<Entry> = entries.elements
    let branches: Row<Match> = branches.elements
    let choices: Row<PixelChoice> = costs.choices
    let transparent: Int = costs.transparent
    let first = Int(choices[0].best)
    let worth: Int = budget + budget / 5 + 1
    var best = Match(code: first, length: 1, cost: 0)
    // A second start rarely beats a long match, and would cost as much to search.
    for attempt in 0..<2 where attempt == 0 || best.length <= budget / 2 {
      let root: Int = attempt == 0 ? first : first == transparent ? Int(choices[0].nearest) : transparent
      branches[0] = Match(code: root, length: 1, cost: attempt == 0 ? 0 : costs.cost(of: root, at: 0))
      entries[unfinished].index = UInt16(truncatingIfNeeded: root)
      var count: Int = branches[0].cost <= budget ? 1 : 0
      while count > 0 {
        count &-= 1
        let branch: Match = branches[count]
        // The error taken on counts as a share of the string's length.
        if branch.length &* (worth &- branch.cost) > best.length &* (worth &- best.cost) {
          best = branch
        }
        var child: Int = branch.length < choices.count ? Int(entries[branch.code].firstChild) : 0
        while child != 0 {
          let total: Int = branch.cost &+ costs.cost(of: Int(entries[child].index), at: branch.length)
          branches[count] = Match(code: child, length: branch.length &+ 1, cost: total)
          count &+= total <= budget ? 1 : 0
          child = Int(entries[child].nextSibling)
        }
      }
    }

    var code: Int = best.code
    for offset in (0..<best.length).reversed() {
      indices[offset] = UInt8(truncatingIfNeeded: entries[code].index)
      code = Int(entries[code].parent)
    }
    entries[unfinished].index = UInt16(indices[0])
    if best.code == unfinished { indices[best.length - 1] = indices[0] }
    return best
  }
}
