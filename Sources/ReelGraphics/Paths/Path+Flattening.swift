extension Path {
  /// The subpaths, with each curve replaced by chords that stray by at most `tolerance`.
  ///
  /// A closed polyline ends on its first point again.
  func flattened(tolerance: Double) -> [Polyline] {
    // Bounds the work for a path that is both long and enormous.
    let mostSteps: Int = (2_000_000 / max(1, elements.count)).clamped(to: 4...2048)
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
