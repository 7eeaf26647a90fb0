import ReelGraphics

/// The values that a property passes through.
package struct Keyframes: Sendable {
  private let values: [AnimatedValue]
  private let times: [Double]
  private let easings: [Easing]
  private let mode: CalculationMode

  /// `values` is not empty. Too few key times are ignored, and a paced mode ignores them and the easings.
  package init(
    _ values: [AnimatedValue], keyTimes: [Double] = [], easings: [Easing] = [], mode: CalculationMode = .linear
  ) {
    self.values = values
    self.mode = mode
    self.easings = mode.isPaced ? [] : easings
    let spans = Double(mode == .discrete ? values.count : max(1, values.count - 1))
    let even: [Double] = values.indices.map { Double($0) / spans }
    if mode.isPaced {
      times = Self.pacedTimes(for: values.runningDistances { $0.distance(to: $1) }) ?? even
    } else {
      times = keyTimes.count >= values.count ? Array(keyTimes.prefix(values.count)) : even
    }
  }

  /// Past 0 or 1, where a spring overshoots, the first or last stretch goes on.
  package func value(at progress: Double) -> AnimatedValue {
    let reached: Int = max(0, times.partitionPoint { $0 > progress + 1e-12 } - 1)
    guard mode != .discrete, values.count > 1 else { return values[reached] }
    let index: Int = min(reached, values.count - 2)
    let length: Double = times[index + 1] - times[index]
    var share: Double = progress < times[index] ? 0 : 1
    if length > 0 { share = (progress - times[index]) / length }
    if times[0] > 0 { share = max(share, 0) }
    if times[times.count - 1] < 1 { share = min(share, 1) }
    if index < easings.count { share = easings[index].progress(at: share) }

    let start: AnimatedValue = values[index]
    let end: AnimatedValue = values[index + 1]
    guard mode.isCubic, !start.numbers.isEmpty else { return start.blended(with: end, by: share) }
    var points: [AnimatedValue] = [start, handle(at: index, side: 1), handle(at: index + 1, side: -1), end]
    while points.count > 1 { points = points.mapNeighbours { $0.blended(with: $1, by: share) } }
    return points[0]
  }

  /// A Bézier control point of the Catmull-Rom spline. At either end the tangent is that of the chord.
  private func handle(at index: Int, side: Double) -> AnimatedValue {
    let before: Int = max(0, index - 1)
    let after: Int = min(values.count - 1, index + 1)
    return values[index].adding(
      values[after].adding(values[before], times: -1), times: side / Double(3 * (after - before)))
  }

  /// The times at which an even speed reaches these distances; nil if there is no way to go.
  static func pacedTimes(for distances: [Double]) -> [Double]? {
    let total: Double = distances[distances.count - 1]
    return total > 0 ? distances.map { $0 / total } : nil
  }
}
