import ReelGraphics

extension Keyframes {
  /// A layer's way along a path.
  package struct Motion {
    package let position: Keyframes
    /// In degrees.
    package let heading: Keyframes
  }

  /// Nil if the path leads nowhere.
  ///
  /// Each line or curve is one stretch between keyframes, unless the mode is paced, which keeps the speed even.
  package static func following(_ path: Path, keyTimes: [Double], mode: CalculationMode) -> Motion? {
    let curves: [Cubic] = path.subpaths.flatMap(\.curves)
    guard !curves.isEmpty else { return nil }
    let steps: Int = mode == .discrete ? 1 : (100_000 / curves.count).clamped(to: 1...128)
    let ends: [Double] = keyTimes.isEmpty ? (0...curves.count).map { Double($0) / Double(curves.count) } : keyTimes
    var points: [Point] = []
    var headings: [Double] = []
    var times: [Double] = []
    var distances: [Double] = []
    for (index, curve) in curves.enumerated() {
      for step in 0...steps {
        let t = Double(step) / Double(steps)
        let heading: Double = Maths.degrees(of: curve.point(at: min(1, t + 1e-4)) - curve.point(at: max(0, t - 1e-4)))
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
