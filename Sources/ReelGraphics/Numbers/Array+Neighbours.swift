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
