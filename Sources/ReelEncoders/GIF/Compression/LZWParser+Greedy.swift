import ReelGraphics

extension LZWParser {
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
}
