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
    let maxSteps: Int = (Self.chordBudget / max(1, elements.count)).clamped(to: Self.chordAllowance)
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
        let steps: Int = min(maxSteps, curve.stepCount(tolerance: tolerance))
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
