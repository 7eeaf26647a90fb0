import ReelGraphics

/// Finds the dictionary's string for the next code. It is free to choose each pixel's index, at that index's cost.
struct LZWParser {
  /// A string of the dictionary. Those that extend it by one index form a list.
  ///
  /// A direct link to the transparent child is no quicker: the search spends its time on pixels that did change.
  struct Entry: BitwiseCopyable {
    /// Ends a list. Code 0 is a single index, and so is nobody's child.
    static var noCode: UInt16 { 0 }

    var firstChild: UInt16 = noCode
    var nextSibling: UInt16 = noCode
    var parent: UInt16 = 0
    var index: UInt16 = 0
    /// The child that has this entry's own index again. Runs are common, and find it without a search.
    var repetition: UInt16 = noCode
    /// The length of the longest string that begins with this one. Only a search needs it.
    var reach: UInt16 = 1
  }

  struct Match: BitwiseCopyable {
    var code: Int
    var length: Int
    var cost: Int
  }

  let entries: Row<Entry>
  /// The entry that the last code has made, whose own last index is the first of this match.
  let unfinished: Int
  /// The pixels that are to be written next, and where their indices go.
  let costs: Row<PixelCosts>
  let indices: Row<UInt8>
  let colors: Row<Pixel>
  let transparent: Int
  /// What cost the match may take on.
  let budget: DistortionBudget

  @inline(__always) func cost(of index: Int, for pixel: PixelCosts) -> Int {
    // Worked out either way, which is quicker than a branch that cannot be foreseen.
    let colorCost: Int = pixel.cost(of: colors[index])
    return index == transparent ? Int(pixel.keepingCost) : colorCost
  }

  /// Follows the cheapest index at each step, and never turns back. Both `best` and `nearest` must be free.
  @inline(__always) func greedyMatch() -> Match {
    var match = Match(code: Int(costs[0].best), length: 1, cost: 0)
    entries[unfinished].index = UInt16(truncatingIfNeeded: match.code)
    while true {
      let entry: Entry = entries[match.code]
      indices[match.length &- 1] = UInt8(truncatingIfNeeded: entry.index)
      guard match.length < costs.count else { break }
      let best = UInt16(costs[match.length].best)
      let nearest = UInt16(costs[match.length].nearest)
      if entry.repetition != Entry.noCode, entry.index == best || entry.index == nearest {
        match.code = Int(entry.repetition)
        match.length = match.length &+ 1
        continue
      }
      var child = Int(entry.firstChild)
      var chosen = Int(Entry.noCode)
      var least: Int = budget.perCode &- match.cost &+ 1
      while child != Int(Entry.noCode) {
        let index = Int(entries[child].index)
        if index == best || index == nearest {
          chosen = child
          least = 0
          break
        }
        let cost: Int = cost(of: index, for: costs[match.length])
        if cost < least {
          chosen = child
          least = cost
        }
        child = Int(entries[child].nextSibling)
      }
      guard chosen != Int(Entry.noCode) else { break }
      match = Match(code: chosen, length: match.length &+ 1, cost: match.cost &+ least)
    }
    return match
  }

  /// Searches the dictionary depth first, from each sensible first index. `branches` is room to work in.
  @inline(__always) func bestMatch(branches: Row<Match>) -> Match {
    let first = Int(costs[0].best)
    let worth: Int = budget.worthlessError
    var best = Match(code: first, length: 1, cost: 0)
    // The error taken on counts as a share of the string's length.
    func score(length: Int, cost: Int) -> Int { length &* (worth &- cost) }
    var bestScore: Int = score(length: 1, cost: 0)
    for attempt in 0..<2 where attempt == 0 || best.length <= budget.longMatch {
      let second: Int = first == transparent ? Int(costs[0].nearest) : transparent
      let root: Int = attempt == 0 ? first : second
      branches[0] = Match(code: root, length: 1, cost: attempt == 0 ? 0 : cost(of: root, for: costs[0]))
      entries[unfinished].index = UInt16(truncatingIfNeeded: root)
      var count: Int = branches[0].cost <= budget.perCode ? 1 : 0
      while count > 0 {
        count &-= 1
        let branch: Match = branches[count]
        guard score(length: Int(entries[branch.code].reach), cost: branch.cost) > bestScore else { continue }
        if score(length: branch.length, cost: branch.cost) > bestScore {
          best = branch
          bestScore = score(length: branch.length, cost: branch.cost)
        }
        guard branch.length < costs.count else { continue }
        let pixel: PixelCosts = costs[branch.length]
        var child = Int(entries[branch.code].firstChild)
        while child != Int(Entry.noCode) {
          let total: Int = branch.cost &+ cost(of: Int(entries[child].index), for: pixel)
          branches[count] = Match(code: child, length: branch.length &+ 1, cost: total)
          count &+= total <= budget.perCode ? 1 : 0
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
