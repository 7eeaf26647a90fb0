/// Cuts lines into dashes, at a cost that follows what can be seen.
struct Dasher {
  /// Bounds the work for one path.
  private static let maxDashes: Double = 40_000

  /// The shortest dash with its gap, in tolerances: a quarter of a pixel at the compositor's tolerance of 0.02.
  private static let finestPeriod: Double = 12.5

  /// Lengths that are drawn and skipped in turn; empty for a solid line.
  private let pattern: [Double]
  private let phase: Double
  private let tolerance: Double
  private let visible: Rect

  init(_ style: StrokeStyle, tolerance: Double, visible: Rect) {
    let lengths: [Double] = style.dashPattern.map { max(0, $0) }
    let even: [Double] = lengths.count.isMultiple(of: 2) ? lengths : lengths + lengths
    let widestGap: Double = stride(from: 1, to: even.count, by: 2).reduce(0) { max($0, even[$1]) }
    // Round caps leave a notch of gap^2 / (4 x width), so a gap whose notch is within the tolerance is closed.
    let closedGap: Double = style.cap == .butt ? 0 : min(style.width, (4 * style.width * tolerance).squareRoot())
    pattern = widestGap > closedGap ? even : []
    phase = style.dashPhase
    self.tolerance = tolerance
    self.visible = visible
  }

  func dashes(of lines: [Polyline]) -> [Polyline] {
    guard !pattern.isEmpty else { return lines }
    let measured: [(line: Measured<Polyline>, stretches: [Range<Double>])] = lines.map {
      let line = Measured($0)
      return (line, visibleStretches(of: $0, distances: line.distances))
    }
    // Dashes too fine to see, or too many to draw, are made longer. That keeps the share of the line that they cover.
    let length: Double = measured.flatMap(\.stretches).reduce(0) { $0 + $1.upperBound - $1.lowerBound }
    let given: Double = pattern.reduce(0, +)
    let shortest: Double = max(Self.finestPeriod * tolerance, length / Self.maxDashes)
    let period: Double = max(given, shortest * Double(pattern.count / 2))
    let steps: [Double] = pattern.map { $0 / given * period }

    var dashes: [Polyline] = []
    for (line, stretches) in measured {
      var spans: [Range<Double>] = []
      for stretch in stretches {
        let into: Double = (stretch.lowerBound + phase).truncatingRemainder(dividingBy: period)
        var position: Double = stretch.lowerBound - (into < 0 ? into + period : into)
        for index in 0..<Int(saturating: (stretch.upperBound - position) / period + 1) * steps.count {
          let step: Double = steps[index % steps.count]
          let from: Double = max(position, stretch.lowerBound)
          let to: Double = min(position + max(step, Polyline.dotLength), stretch.upperBound)
          if index.isMultiple(of: 2), from < to { spans.append(from..<to) }
          position += step
        }
      }
      dashes += Self.parts(of: line, in: spans)
    }
    return dashes
  }

  /// A dash that runs across the start of a closed line is one, with a join there.
  private static func parts(of line: Measured<Polyline>, in spans: [Range<Double>]) -> [Polyline] {
    var parts: [Polyline] = spans.map { line.part(from: $0.lowerBound, to: $0.upperBound) }
    guard line.piece.isClosed, spans.first?.lowerBound == 0, spans.last?.upperBound == line.length,
      spans[spans.count - 1].lowerBound < line.length - Polyline.dotLength
    else { return parts }
    guard parts.count > 1 else { return [line.piece] }
    let opening: Polyline = parts.removeFirst()
    for (point, isSmooth) in zip(opening.points, opening.isSmooth) {
      parts[parts.count - 1].add(point, isSmooth: isSmooth)
    }
    return parts
  }

  /// The shares of a straight piece at which it enters and leaves what can be seen; out of order if it misses that.
  private func visibleShares(from start: Point, to end: Point) -> (enter: Double, leave: Double) {
    var enter: Double = 0
    var leave: Double = 1
    func clip(low: Double, high: Double, rate: Double) {
      if rate != 0 {
        enter = max(enter, min(low / rate, high / rate))
        leave = min(leave, max(low / rate, high / rate))
      } else if low > 0 || high < 0 {
        leave = 0
      }
    }
    clip(low: visible.minX - start.x, high: visible.maxX - start.x, rate: end.x - start.x)
    clip(low: visible.minY - start.y, high: visible.maxY - start.y, rate: end.y - start.y)
    return (enter, leave)
  }

  private func visibleStretches(of line: Polyline, distances: [Double]) -> [Range<Double>] {
    var stretches: [Range<Double>] = []
    for index in line.points.indices.dropFirst() {
      let (enter, leave): (Double, Double) = visibleShares(from: line.points[index - 1], to: line.points[index])
      let from: Double = distances[index - 1].blended(with: distances[index], by: enter)
      let to: Double = distances[index - 1].blended(with: distances[index], by: leave)
      guard from < to else { continue }
      let joined: Double? = stretches.last?.upperBound == from ? stretches.popLast()?.lowerBound : nil
      stretches.append((joined ?? from)..<to)
    }
    return stretches
  }
}
