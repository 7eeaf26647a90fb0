/// One subpath as cubics alone: the form in which paths are reversed, morphed and followed.
package struct Subpath: Sendable {
  /// Never empty. A closed subpath's last curve ends where its first begins.
  package var curves: [Cubic]
  package var isClosed: Bool

  package init(curves: [Cubic], isClosed: Bool) {
    self.curves = curves
    self.isClosed = isClosed
  }

  package var reversed: Subpath {
    Subpath(curves: curves.reversed().map { Cubic($0.end, $0.second, $0.first, $0.start) }, isClosed: isClosed)
  }
}

extension Path {
  init(_ subpaths: [Subpath]) {
    self.init()
    for subpath in subpaths {
      move(to: subpath.curves[0].start)
      for curve in subpath.curves { addCurve(to: curve.end, controls: curve.first, curve.second) }
      if subpath.isClosed { close() }
    }
  }

  /// Those that draw something.
  package var subpaths: [Subpath] {
    var all: [Subpath] = []
    var start: Point = .zero
    var pen: Point = .zero
    func addLine(to end: Point) {
      all[all.count - 1].curves.append(
        Cubic(pen, pen.blended(with: end, by: 1 / 3), pen.blended(with: end, by: 2 / 3), end))
      pen = end
    }
    for element in elements {
      switch element {
      case .move(let point):
        all.append(Subpath(curves: [], isClosed: false))
        start = point
        pen = point
      case .line(let point):
        addLine(to: point)
      case .curve(let first, let second, let point):
        all[all.count - 1].curves.append(Cubic(pen, first, second, point))
        pen = point
      case .close:
        if pen != start { addLine(to: start) }
        all[all.count - 1].isClosed = true
      }
    }
    return all.filter { !$0.curves.isEmpty }
  }

  /// Each subpath by itself, with its length to about a part in ten thousand.
  package var measuredSubpaths: [(path: Path, length: Double)] {
    subpaths.map { subpath in
      let path = Path([subpath])
      let tolerance: Double = 1e-4 * max(path.bounds.width, path.bounds.height, 1e-9)
      return (path, path.flattened(tolerance: tolerance).reduce(0) { $0 + Measured($1).length })
    }
  }

  /// The same shape, drawn from its end to its start.
  package var reversed: Path { Path(subpaths.reversed().map(\.reversed)) }
}
