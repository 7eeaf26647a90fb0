extension Array {
  /// What `transform` makes of each element and the one after it.
  @inlinable package func mapNeighbours<Result>(_ transform: (Element, Element) -> Result) -> [Result] {
    zip(self, dropFirst()).map(transform)
  }

  /// How far along each element lies, from 0 at the first.
  @inlinable package func runningDistances(by distance: (Element, Element) -> Double) -> [Double] {
    mapNeighbours(distance).reduce(into: [0]) { totals, step in totals.append(totals[totals.count - 1] + step) }
  }
}

extension RandomAccessCollection where Index == Int {
  /// The first index whose element passes `test`, by bisection. All later elements must pass it too.
  @inlinable package func partitionPoint(where test: (Element) -> Bool) -> Int {
    var low: Int = startIndex
    var high: Int = endIndex
    while low < high {
      let middle: Int = (low + high) / 2
      if test(self[middle]) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
