import ReelGraphics

/// A curve that can be cut by its length.
struct MeasuredCurve: Sendable {
  /// With so many chords, the length of a quarter circle is short by 2 parts in 10,000.
  private static let chordCount: Int = 24

  let curve: Cubic

  /// How far along the end of each chord lies, from 0 for the start.
  private let distances: [Double]

  init(_ curve: Cubic) {
    self.curve = curve
    let count: Int = curve.isLine ? 1 : Self.chordCount
    distances = (0...count).map { curve.point(at: Double($0) / Double(count)) }.runningDistances { ($1 - $0).length }
  }

  var length: Double { distances[distances.count - 1] }

  /// The part between two distances along it.
  func part(from start: Double, to end: Double) -> Cubic {
    guard start > 0 || end < length else { return curve }
    guard curve.isLine else { return curve.part(from: parameter(at: start), to: parameter(at: end)) }
    let (first, last): (Point, Point) = (
      curve.start.blended(with: curve.end, by: start / length), curve.start.blended(with: curve.end, by: end / length)
    )
    return Cubic(first, first, last, last)
  }

  private func parameter(at distance: Double) -> Double {
    let index: Int = distances.partitionPoint { $0 >= distance }.clamped(to: 1...distances.count - 1)
    let share: Double = (distance - distances[index - 1]) / (distances[index] - distances[index - 1])
    return (Double(index - 1) + share.clamped(to: 0...1)) / Double(distances.count - 1)
  }
}
