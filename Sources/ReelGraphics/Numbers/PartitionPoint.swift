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
