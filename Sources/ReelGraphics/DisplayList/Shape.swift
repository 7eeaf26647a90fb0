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
  case stroke(Path, StrokeStyle)
  case glyphs(GlyphRun)

  package var bounds: Rect {
    switch self {
    case .box(let box), .border(let box, _): box.rect
    case .path(let path, _): path.bounds
    case .stroke(let path, let style): path.bounds.grown(by: style.reach)
    case .glyphs(let run): run.bounds
    }
  }

  package var fillRule: FillRule {
    switch self {
    case .box, .stroke, .glyphs: .nonZero
    case .border: .evenOdd
    case .path(_, let rule): rule
    }
  }

  /// Closed polygons that stray from the shape's edge by at most `tolerance`, at least inside `visible`.
  package func polygons(tolerance: Double, visible: Rect) -> [[Point]] {
    func flatten(_ path: Path) -> [[Point]] { path.flattened(tolerance: tolerance).map(\.points) }
    switch self {
    case .box(let box): return flatten(box.path)
    case .border(let box, let width): return flatten(box.path) + flatten(box.inset(by: width).path)
    case .path(let path, _): return flatten(path)
    case .stroke(let path, let style): return style.polygons(of: path, tolerance: tolerance, visible: visible)
    case .glyphs(let run): return flatten(run.path)
    }
  }
}
