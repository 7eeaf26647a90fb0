/// One subpath as straight pieces.
struct Polyline: Sendable {
  /// Points nearer than this differ only by rounding, and give no direction.
  private static let coincidence: Double = 1e-9

  /// The length given to a dot, or a dash of no length, so that its caps have a direction. Well above `coincidence`.
  static let dotLength: Double = 1e-6

  var points: [Point] = []

  /// For each point, whether it lies inside a curve, where a stroke has no join of its own.
  var isSmooth: [Bool] = []
  var isClosed: Bool = false

  /// Leaves out a point that repeats the last one.
  mutating func add(_ point: Point, isSmooth smooth: Bool = false) {
    if let last = points.last, abs(point.x - last.x) + abs(point.y - last.y) < Self.coincidence {
      isSmooth[points.count - 1] = isSmooth[points.count - 1] && smooth
      return
    }
    points.append(point)
    isSmooth.append(smooth)
  }

  /// How far along each point lies.
  var distances: [Double] { points.runningDistances { ($1 - $0).length } }

  /// The open stretch between two distances along a line of at least two points.
  func part(from start: Double, to end: Double, distances: [Double]) -> Polyline {
    func point(at distance: Double, before index: Int) -> Point {
      let share: Double = (distance - distances[index - 1]) / (distances[index] - distances[index - 1])
      return points[index - 1].blended(with: points[index], by: share.clamped(to: 0...1))
    }
    let segments: ClosedRange<Int> = 1...points.count - 1
    let first: Int = distances.partitionPoint { $0 > start }.clamped(to: segments)
    let last: Int = distances.partitionPoint { $0 >= end }.clamped(to: first...segments.upperBound)
    var part = Polyline()
    part.add(point(at: start, before: first))
    for index in first..<last { part.add(points[index], isSmooth: isSmooth[index]) }
    part.add(point(at: end, before: last))
    return part
  }

  /// What lies between two shares of the lines' total length.
  static func trimmed(_ lines: [Polyline], from start: Double, to end: Double) -> [Polyline] {
    guard start > 0 || end < 1 else { return lines }
    let measured: [(line: Polyline, distances: [Double])] = lines.map { ($0, $0.distances) }
    let total: Double = measured.reduce(0) { $0 + ($1.distances.last ?? 0) }
    var covered: Double = 0
    return measured.compactMap { line, distances in
      let length: Double = distances.last ?? 0
      let from: Double = max(0, start * total - covered)
      let to: Double = min(length, end * total - covered)
      covered += length
      guard from < to else { return nil }
      return to - from == length ? line : line.part(from: from, to: to, distances: distances)
    }
  }
}

extension Path {
  /// The chords that all curves share, which bounds the work for a path that is both long and enormous.
  private static let chordBudget: Int = 2_000_000

  /// The least and the most of that budget that one curve is allowed.
  private static let chordAllowance: ClosedRange<Int> = 4...2048

  /// The subpaths, with each curve replaced by chords that stray by at most `tolerance`.
  ///
  /// A closed polyline ends on its first point again.
  func flattened(tolerance: Double) -> [Polyline] {
    let mostSteps: Int = (Self.chordBudget / max(1, elements.count)).clamped(to: Self.chordAllowance)
    var lines: [Polyline] = []
    var line = Polyline()
    var isDrawn: Bool = false
    for element in elements {
      switch element {
      case .move(let point):
        if isDrawn { lines.append(line) }
        line = Polyline()
        isDrawn = false
        line.add(point)
        continue
      case .line(let point):
        line.add(point)
      case .curve(let first, let second, let point):
        let curve = Cubic(line.points.last ?? point, first, second, point)
        let steps: Int = min(mostSteps, curve.stepCount(tolerance: tolerance))
        for step in 1..<steps { line.add(curve.point(at: Double(step) / Double(steps)), isSmooth: true) }
        line.add(point)
      case .close:
        line.add(line.points[0])
        line.isClosed = true
      }
      isDrawn = true
    }
    return isDrawn ? lines + [line] : lines
  }
}
