#if Text
  import CFreeType
  import ReelGraphics

  extension Path {
    /// A glyph's outline, in FreeType's coordinates.
    init(_ outline: inout FT_Outline) {
      var steps = FT_Outline_Funcs(
        move_to: { end, path in extend(path) { $0.move(to: point(end)) } },
        line_to: { end, path in extend(path) { $0.addLine(to: point(end)) } },
        conic_to: { control, end, path in extend(path) { $0.addQuadCurve(to: point(end), control: point(control)) } },
        cubic_to: { first, second, end, path in
          extend(path) { $0.addCurve(to: point(end), controls: point(first), point(second)) }
        },
        shift: 0, delta: 0)
      self.init()
      _ = withUnsafeMutablePointer(to: &self) { FT_Outline_Decompose(&outline, &steps, $0) }
    }
  }

  // FreeType's callbacks are C functions, which can capture nothing.
  private func point(_ vector: UnsafePointer<FT_Vector>?) -> Point {
    vector.map { Point(Double($0.pointee.x), Double($0.pointee.y)) } ?? .zero
  }

  private func extend(_ path: UnsafeMutableRawPointer?, _ change: (inout Path) -> Void) -> Int32 {
    if let path { change(&path.assumingMemoryBound(to: Path.self).pointee) }
    return 0
  }
#endif
