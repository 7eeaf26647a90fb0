import ReelGraphics

/// How an animation gets from one keyframe to the next.
package enum CalculationMode: String, CaseIterable, Sendable {
  case linear
  case discrete
  case paced
  case cubic
  case cubicPaced

  /// Whether the speed is even, whatever the key times say.
  var isPaced: Bool { self == .paced || self == .cubicPaced }
  var isCubic: Bool { self == .cubic || self == .cubicPaced }
}

/// The values that a property passes through.
package struct Keyframes: Sendable {
  /// Of a keyframe, as the sign of its tangent.
  private enum Side: Double {
    case incoming = -1
    case outgoing = 1
  }

  /// A frame that falls exactly on a key time must not miss it through rounding.
  private static let keyTimeTolerance: Double = 1e-12

  let values: [AnimatedValue]
  private let times: [Double]
  let easings: [Easing]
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
    let reached: Int = max(0, times.partitionPoint { $0 > progress + Self.keyTimeTolerance } - 1)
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
    var points: [AnimatedValue] = [
      start, controlPoint(at: index, on: .outgoing), controlPoint(at: index + 1, on: .incoming), end,
    ]
    while points.count > 1 { points = points.mapNeighbours { $0.blended(with: $1, by: share) } }
    return points[0]
  }

  /// A Bézier control point of the Catmull-Rom spline. At either end the tangent is that of the chord.
  ///
  /// It lies a third of the tangent away, as a cubic's control points do.
  private func controlPoint(at index: Int, on side: Side) -> AnimatedValue {
    let before: Int = max(0, index - 1)
    let after: Int = min(values.count - 1, index + 1)
    return values[index].adding(
      values[after].adding(values[before], times: -1), times: side.rawValue / Double(3 * (after - before)))
  }

  /// The times at which an even speed reaches these distances; nil if there is no way to go.
  static func pacedTimes(for distances: [Double]) -> [Double]? {
    let total: Double = distances[distances.count - 1]
    return total > 0 ? distances.map { $0 / total } : nil
  }
}

extension Keyframes {
  /// A layer's way along a path.
  package struct Motion {
    package let position: Keyframes
    /// In degrees.
    package let heading: Keyframes
  }

  /// A curve is followed along this many chords, or fewer where a long path would pass the total and exhaust memory.
  private static let chordsPerCurve: ClosedRange<Int> = 1...128
  private static let maxChords: Int = 100_000

  /// The heading is that of a chord this far to either side, since a cubic's derivative may be zero at its ends.
  private static let headingReach: Double = 1e-4

  /// Nil if the path leads nowhere.
  ///
  /// Each line or curve is one stretch between keyframes, unless the mode is paced, which keeps the speed even.
  package static func following(_ path: Path, keyTimes: [Double], mode: CalculationMode) -> Motion? {
    let curves: [Cubic] = path.subpaths.flatMap(\.curves)
    guard !curves.isEmpty else { return nil }
    let steps: Int = mode == .discrete ? 1 : (maxChords / curves.count).clamped(to: chordsPerCurve)
    let ends: [Double] = keyTimes.isEmpty ? (0...curves.count).map { Double($0) / Double(curves.count) } : keyTimes
    var points: [Point] = []
    var headings: [Double] = []
    var times: [Double] = []
    var distances: [Double] = []
    for (index, curve) in curves.enumerated() {
      for step in 0...steps {
        let t = Double(step) / Double(steps)
        let heading: Double = Maths.degrees(
          of: curve.point(at: min(1, t + headingReach)) - curve.point(at: max(0, t - headingReach)))
        // A jump to the next subpath takes no time.
        let advance: Double = step == 0 ? 0 : (curve.point(at: t) - points[points.count - 1]).length
        distances.append((distances.last ?? 0) + advance)
        headings.append(headings.last.map { $0 + (heading - $0).remainder(dividingBy: 360) } ?? heading)
        points.append(curve.point(at: t))
        times.append(ends[index].blended(with: ends[index + 1], by: t))
      }
    }
    if mode.isPaced { times = pacedTimes(for: distances) ?? times }
    let between: CalculationMode = mode == .discrete ? .discrete : .linear
    return Motion(
      position: Keyframes(points.map(\.animatedValue), keyTimes: times, mode: between),
      heading: Keyframes(headings.map(\.animatedValue), keyTimes: times, mode: between))
  }
}
