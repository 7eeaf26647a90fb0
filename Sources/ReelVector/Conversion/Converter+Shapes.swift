import ReelGraphics

/// What of a shape cannot be animated.
enum ShapeStructure: Hashable {
  case rect
  case path(commands: String, FillRule)
  case stroke(commands: String, StrokeStyle.Cap, StrokeStyle.Join, miterLimit: Double, dashCount: Int)
  case glyphs

  /// Of a shape that has been simplified.
  init(of shape: Shape) {
    self =
      switch shape {
      case .box, .border: .rect
      case .path(let path, let rule): .path(commands: path.commands, rule)
      case .stroke(let path, let style):
        .stroke(
          commands: path.commands, style.cap, style.join, miterLimit: style.miterLimit,
          dashCount: style.dashPattern.count)
      case .glyphs: .glyphs
      }
  }
}

extension Converter {
  /// The grids on which glyphs are written, in units to the em. Each has an inverse that is short in decimals.
  private static let glyphGrids: [Double] = [100, 200, 500, 1000, 2000, 5000, 10000]

  private static let longOutline: Double = 120

  /// `paint` is given the name of the attribute that takes the paint, and that of its opacity.
  func element(
    of shapes: Series<Shape>, as structure: ShapeStructure, _ precision: Precision,
    paint: (String, String) -> [Attribute]
  ) throws -> [Element] {
    switch structure {
    case .rect:
      let boxes: Series<RoundedRect> = shapes.map { if case .box(let box) = $0 { box } else { nil } }
      let sides: [(String, KeyPath<RoundedRect, Double>)] = [
        ("x", \.rect.minX), ("y", \.rect.minY), ("width", \.rect.width), ("height", \.rect.height), ("rx", \.radius),
      ]
      let geometry: [Attribute] = sides.map { name, side in
        animator.number(name, boxes.map { $0[keyPath: side] }, precision, default: "0")
      }
      return [Element("rect", geometry + paint("fill", "opacity"))]
    case .path(let commands, let rule):
      let paths: Series<Path> = shapes.map { if case .path(let path, _) = $0 { path } else { nil } }
      let rules: [Attribute] = ["fill-rule", "clip-rule"].map { Attribute($0, rule == .evenOdd ? "evenodd" : nil) }
      return Self.path([data(of: paths, commands: commands, precision)] + rules, painted: paint("fill", "opacity"))
    case .stroke(let commands, let cap, let join, let miterLimit, _):
      let strokes: Series<(Path, StrokeStyle)> = shapes.map {
        if case .stroke(let path, let style) = $0 { (path, style) } else { nil }
      }
      let look: [Attribute] = [
        Attribute("fill", "none"),
        animator.number("stroke-width", strokes.map(\.1.width), precision, default: "1"),
        Attribute("stroke-linecap", cap == .butt ? nil : cap.rawValue),
        Attribute("stroke-linejoin", join == .miter ? nil : join.rawValue),
        Attribute("stroke-miterlimit", join == .miter ? Precision.canvas.text(max(1, miterLimit)) : nil),
      ]
      let isTrimmed: Bool = strokes.values.contains { $0.1.start > 0 || $0.1.end < 1 }
      return Self.path(
        [data(of: strokes.map(\.0), commands: commands, precision), Attribute("pathLength", isTrimmed ? "1" : nil)],
        painted: look + dashes(of: strokes.map(\.1), along: strokes.map(\.0), isTrimmed: isTrimmed, precision)
          + paint("stroke", "opacity"))
    case .glyphs:
      return try glyphs(of: shapes.map { if case .glyphs(let run) = $0 { run.glyphs } else { nil } }, precision)
        .grouped(paint("fill", "opacity"))
    }
  }

  /// A long outline stands apart from its paint, so that its fill and its stroke can share it.
  private static func path(_ geometry: [Attribute], painted paint: [Attribute]) -> [Element] {
    let outline = Element("path", geometry)
    return outline.length > longOutline ? [outline].grouped(paint) : [Element("path", geometry + paint)]
  }

  private func data(of paths: Series<Path>, commands: String, _ precision: Precision) -> Attribute {
    let distinct: Series<Path> = paths.condensed
    let writer = PathData(commands: commands, precision: precision, findsQuadratics: distinct.samples.count == 1)
    return animator.numbers("d", distinct.map(\.coordinates), precision, text: writer.text)
  }

  /// The author's dashes; or one that is the stroked part, with a gap that is longer than the path.
  private func dashes(
    of styles: Series<StrokeStyle>, along paths: Series<Path>, isTrimmed: Bool, _ precision: Precision
  ) -> [Attribute] {
    guard isTrimmed || styles.values.first?.dashPattern.isEmpty == false else { return [] }
    let length: Double = paths.condensed.values.reduce(0) { most, path in
      max(most, path.measuredSubpaths.reduce(0) { $0 + $1.length })
    }
    guard isTrimmed else {
      // The error of a dash adds up along the path.
      let count: Double = styles.values.reduce(1) { max($0, length / $1.dashPattern.reduce(0, +)) }
      return [
        animator.numbers("stroke-dasharray", styles.map(\.dashPattern), precision.magnified(by: 2 * count)),
        animator.number("stroke-dashoffset", styles.map(\.dashPhase), precision, default: "0"),
      ]
    }
    let share: Precision = precision.magnified(by: length)
    return [
      animator.numbers("stroke-dasharray", styles.map { [max(0, min(1, $0.end) - max(0, $0.start)), 2] }, share),
      animator.number("stroke-dashoffset", styles.map { -max(0, $0.start) }, share, default: "0"),
    ]
  }

  /// An element for each glyph that ever stands in each place of the run, so a counter costs ten for a digit.
  private func glyphs(of runs: Series<[PlacedGlyph]>, _ precision: Precision) throws -> [Element] {
    struct Look: Hashable {
      let glyph: Glyph?
      let scale: Double
    }
    let grid: Double =
      Self.glyphGrids.first { $0 * precision.tolerance >= 1 } ?? Self.glyphGrids[Self.glyphGrids.count - 1]
    let whole = Precision(1)
    let uses: [Element] = try (0..<runs.values.reduce(0) { max($0, $1.count) }).flatMap { place in
      let placed: Series<PlacedGlyph?> = runs.map { .some($0.dropFirst(place).first) }
      return try alternatives(in: placed, by: { Look(glyph: $0?.glyph, scale: $0?.scale ?? 0) }) { look, shown in
        guard let outline = look.glyph?.outline.mapPoints({ $0 * (look.scale * grid) }), !outline.elements.isEmpty
        else { return [] }
        let path = Element("path", [data(of: Series(constant: outline), commands: outline.commands, whole)])
        let origins: Series<Point> = shown.map { $0.map { $0.origin * grid } }
        let attributes: [Attribute] = [
          Attribute("href", definitions.address(of: path)), animator.number("x", origins.map(\.x), whole, default: "0"),
          animator.number("y", origins.map(\.y), whole, default: "0"),
        ]
        return [Element("use", attributes)]
      }
    }
    return uses.grouped([Attribute("transform", "scale(\(Precision(1e-4).text(1 / grid)))")])
  }
}
