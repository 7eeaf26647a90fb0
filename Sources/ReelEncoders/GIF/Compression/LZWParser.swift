import ReelGraphics

/// Finds the dictionary's string for the next code. It is free to choose each pixel's index, at that index's cost.
struct LZWParser {
  /// A string of the dictionary. Those that extend it by one index form a list.
  struct Entry: BitwiseCopyable {
    var firstChild: UInt16 = 0
    var nextSibling: UInt16 = 0
    var parent: UInt16 = 0
    var index: UInt16 = 0
    /// The child that has this entry's own index again. Runs are common, and find it without a search.
    var repetition: UInt16 = 0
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
  /// The pixels that are still to be written, and where their indices go.
  let choices: Row<PixelChoice>
  let indices: Row<UInt8>
  let colors: Row<Pixel>
  let transparent: Int
  /// The most cost that the match may take on.
  let budget: Int

  @inline(__always) func cost(of index: Int, for choice: PixelChoice) -> Int {
    // Worked out either way, which is quicker than a branch that cannot be foreseen.
    let colorCost: Int = choice.cost(of: colors[index])
    return index == transparent ? Int(choice.keepingCost) : colorCost
  }

  /// Follows the cheapest index at each step, and never turns back. Both `best` and `nearest` must be free.
  @inline(__always) func cheapestPath() -> Match {
    var match = Match(code: Int(choices[0].best), length: 1, cost: 0)
    entries[unfinished].index = UInt16(truncatingIfNeeded: match.code)
    while true {
      let entry: Entry = entries[match.code]
      indices[match.length &- 1] = UInt8(truncatingIfNeeded: entry.index)
      guard match.length < choices.count else { break }
      let best = UInt16(choices[match.length].best)
      let nearest = UInt16(choices[match.length].nearest)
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
        let cost: Int = cost(of: index, for: choices[match.length])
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

  /// Searches the dictionary depth first, from each sensible first index. `branches` is room to work in.
  @inline(__always) func bestMatch(branches: Row<Match>) -> Match {
    let first = Int(choices[0].best)
    let worth: Int = budget + budget / 5 + 1
    var best = Match(code: first, length: 1, cost: 0)
    // The error taken on counts as a share of the string's length.
    func score(length: Int, cost: Int) -> Int { length &* (worth &- cost) }
    var bestScore: Int = score(length: 1, cost: 0)
    // A second start rarely beats a long match, and would cost as much to search.
    for attempt in 0..<2 where attempt == 0 || best.length <= budget / 2 {
      let second: Int = first == transparent ? Int(choices[0].nearest) : transparent
      let root: Int = attempt == 0 ? first : second
      branches[0] = Match(code: root, length: 1, cost: attempt == 0 ? 0 : cost(of: root, for: choices[0]))
      entries[unfinished].index = UInt16(truncatingIfNeeded: root)
      var count: Int = branches[0].cost <= budget ? 1 : 0
      while count > 0 {
        count &-= 1
        let branch: Match = branches[count]
        guard score(length: Int(entries[branch.code].reach), cost: branch.cost) > bestScore else { continue }
        if score(length: branch.length, cost: branch.cost) > bestScore {
          best = branch
          bestScore = score(length: branch.length, cost: branch.cost)
        }
        guard branch.length < choices.count else { continue }
        let choice: PixelChoice = choices[branch.length]
        var child = Int(entries[branch.code].firstChild)
        while child != 0 {
          let total: Int = branch.cost &+ cost(of: Int(entries[child].index), for: choice)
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
