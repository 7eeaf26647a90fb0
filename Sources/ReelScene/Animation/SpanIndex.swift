/// Stretches of time in the order in which they were added. It finds those that hold an instant without looking at them all.
struct SpanIndex: Sendable {
  private struct Entry {
    let span: ClosedRange<Double>

    /// Around the spans of a block that ends here. As in a Fenwick tree, its length is the lowest bit of the count so far.
    var hull: ClosedRange<Double>
  }

  private var entries: [Entry] = []

  mutating func append(_ span: ClosedRange<Double>) {
    var entry = Entry(span: span, hull: span)
    var end: Int = entries.count
    while end > Self.start(ofBlockEndingAt: entries.count + 1) {
      let other: ClosedRange<Double> = entries[end - 1].hull
      entry.hull = min(entry.hull.lowerBound, other.lowerBound)...max(entry.hull.upperBound, other.upperBound)
      end = Self.start(ofBlockEndingAt: end)
    }
    entries.append(entry)
  }

  /// The last index below `limit` whose span holds the instant.
  func lastIndex(holding seconds: Double, below limit: Int) -> Int? {
    var end: Int = limit
    while end > 0, !entries[end - 1].span.contains(seconds) {
      end = entries[end - 1].hull.contains(seconds) ? end - 1 : Self.start(ofBlockEndingAt: end)
    }
    return end > 0 ? end - 1 : nil
  }

  private static func start(ofBlockEndingAt end: Int) -> Int { end & (end - 1) }
}
