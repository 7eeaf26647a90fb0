/// One subpath as straight pieces.
struct Polyline: Sendable {
  var points: [Point] = []

  /// For each point, whether it lies inside a curve, where a stroke has no join of its own.
  var isSmooth: [Bool] = []
  var isClosed: Bool = false

  /// Leaves out a point that repeats the last one.
  mutating func add(_ point: Point, isSmooth smooth: Bool = false) {
    if let last = points.last, abs(point.x - last.x) + abs(point.y - last.y) < 1e-9 {
      isSmooth[points.count - 1] = isSmooth[points.count - 1] && smooth
      return
    }
    points.append(point)
    isSmooth.append(smooth)
  }
}
