/// Which points a path encloses.
package enum FillRule: String, CaseIterable, Sendable {
  case nonZero
  case evenOdd
}

/// An area to be painted.
package enum Shape: Hashable, Sendable {
  case box(RoundedRect)

  /// The band of that width just inside a box's edge.
  case border(RoundedRect, width: Double)
  case path(Path, FillRule)

  package var bounds: Rect {
    switch self {
    case .box(let box), .border(let box, _): box.rect
    case .path(let path, _): path.bounds
    }
  }

  package var fillRule: FillRule {
    switch self {
    case .box: .nonZero
    case .border: .evenOdd
    case .path(_, let rule): rule
    }
  }

  /// Closed polygons that stray from the shape's edge by at most `tolerance`.
  package func polygons(tolerance: Double) -> [[Point]] {
    func flatten(_ path: Path) -> [[Point]] { path.flattened(tolerance: tolerance).map(\.points) }
    switch self {
    case .box(let box): return flatten(box.path)
    case .border(let box, let width): return flatten(box.path) + flatten(box.inset(by: width).path)
    case .path(let path, _): return flatten(path)
    }
  }
}
