import ReelGraphics

extension LZWParser {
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
