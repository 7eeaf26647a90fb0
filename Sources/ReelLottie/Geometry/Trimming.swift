import ReelGraphics

/// The part of a length that a trim keeps. It may run over the end and on from the start.
struct Trimming {
  private let start: Double
  private let share: Double

  /// All three are shares of the length.
  init(from first: Double, to second: Double, offset: Double) {
    let shifted: Double = min(first, second) + offset
    start = shifted - shifted.rounded(.down)
    share = abs(second - first)
  }

  /// What is left of each figure, when their subpaths count as one length.
  func apply(to figures: [[Subpath]]) -> [[Subpath]] {
    guard share < 1 else { return figures }
    guard share > 0 else { return figures.map { _ in [] } }
    let measured: [[[Measured<Cubic>]]] = figures.map { $0.map { $0.curves.map { Measured($0) } } }
    let total: Double = measured.joined().joined().reduce(0) { $0 + $1.length }
    var covered: Double = 0
    return zip(figures, measured).map { subpaths, lists in
      zip(subpaths, lists).flatMap { subpath, curves -> [Subpath] in
        let length: Double = curves.reduce(0) { $0 + $1.length }
        defer { covered += length }
        let (from, to): (Double, Double) = (start * total - covered, (start + share) * total - covered)
        guard from > 0 || to < length, to - total < length else { return [subpath] }
        let (main, wrapped): ([Cubic], [Cubic]) = (
          Self.part(of: curves, from, to), Self.part(of: curves, from - total, to - total)
        )
        let meets: Bool = subpath.isClosed && !main.isEmpty && to >= length
        return (meets ? [main + wrapped] : [main, wrapped]).filter { !$0.isEmpty }.map {
          Subpath(curves: $0, isClosed: false)
        }
      }
    }
  }

  private static func part(of curves: [Measured<Cubic>], _ start: Double, _ end: Double) -> [Cubic] {
    Measured.trim(curves, from: start, to: end) { $0.part(from: $1, to: $2) }
  }
}
