/// A canonical prefix code, whose words have their first bit lowest.
struct HuffmanCode {
  /// For each symbol; 0 for one that does not occur.
  let widths: [Int]
  let codes: [Int]

  init(counts given: ArraySlice<Int>, longest: Int) {
    var counts: [Int] = Array(given)
    // Some decoders refuse a code of fewer than two words.
    for symbol in 0..<2 where counts.count(where: { $0 > 0 }) < 2 { counts[symbol] = max(1, counts[symbol]) }
    var widths: [Int] = Self.optimalWidths(for: counts)
    while widths.contains(where: { $0 > longest }) {
      counts = counts.map { ($0 + 1) / 2 }
      widths = Self.optimalWidths(for: counts)
    }
    var next: [Int] = Array(repeating: 0, count: longest + 2)
    for width in widths where width > 0 { next[width + 1] += 1 }
    for width in 1...longest { next[width] = (next[width - 1] + next[width]) << 1 }
    self.widths = widths
    codes = widths.map { width in
      defer { next[width] += 1 }
      return (0..<width).reduce(0) { $0 << 1 | next[width] >> $1 & 1 }
    }
  }

  /// The leaves are sorted and the branches are made in order, so the lightest node is at the front of one of the two.
  private static func optimalWidths(for counts: [Int]) -> [Int] {
    let symbols: [Int] = counts.indices.filter { counts[$0] > 0 }.sorted { counts[$0] < counts[$1] }
    var weights: [Int] = symbols.map { counts[$0] }
    var parents: [Int] = Array(repeating: 0, count: 2 * symbols.count - 1)
    var (leaf, branch): (Int, Int) = (0, symbols.count)
    func takeLightest() -> Int {
      let isLeaf: Bool = leaf < symbols.count && (branch == weights.count || weights[leaf] <= weights[branch])
      let node: Int = isLeaf ? leaf : branch
      if isLeaf { leaf += 1 } else { branch += 1 }
      parents[node] = weights.count
      return weights[node]
    }
    while weights.count < parents.count {
      let weight: Int = takeLightest() + takeLightest()
      weights.append(weight)
    }
    var depths: [Int] = Array(repeating: 0, count: parents.count)
    for node in parents.indices.dropLast().reversed() { depths[node] = depths[parents[node]] + 1 }
    return zip(symbols, depths).reduce(into: Array(repeating: 0, count: counts.count)) { $0[$1.0] = $1.1 }
  }
}
