import ReelGraphics

/// A shape and its paint, each of which keeps one structure while its numbers change.
package struct Fill: Sendable {
  /// One glyph in one place of a run, so a counter has ten for a digit.
  package struct GlyphUse: Sendable {
    /// At its size.
    package let outline: Path
    package let origins: Series<Point>
    package let isShown: Series<Bool>
  }

  package let shapes: Series<Shape>
  package let structure: ShapeStructure

  /// Colours, or axial or radial gradients.
  package var paints: Series<Paint>
  package let glyphs: [GlyphUse]

  package init(
    _ shapes: Series<Shape>, as structure: ShapeStructure, with paints: Series<Paint>, glyphs: [GlyphUse] = []
  ) {
    (self.shapes, self.structure, self.paints, self.glyphs) = (shapes.condensed, structure, paints.condensed, glyphs)
  }

  package var boxes: Series<RoundedRect> { shapes.map { if case .box(let box) = $0 { box } else { nil } } }

  /// Those that are filled or stroked.
  package var paths: Series<Path> {
    shapes.map { shape -> Path? in
      switch shape {
      case .path(let path, _), .stroke(let path, _): path
      case .box(let box): box.path
      case .border, .glyphs: nil
      }
    }.condensed
  }

  package var strokes: Series<StrokeStyle> { shapes.map { if case .stroke(_, let style) = $0 { style } else { nil } } }

  /// The most that its path ever measures.
  package var length: Double {
    paths.values.reduce(0) { most, path in max(most, path.measuredSubpaths.reduce(0) { $0 + $1.length }) }
  }

  package var colors: Series<Color> { paints.map { if case .color(let color) = $0 { color } else { nil } } }

  package var gradients: Series<PlacedGradient> {
    paints.map {
      if case .gradient(let gradient, let rect) = $0 { PlacedGradient(gradient: gradient, rect: rect) } else { nil }
    }
  }
}

/// What of a shape cannot be animated.
package enum ShapeStructure: Hashable, Sendable {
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

extension Path {
  /// A letter for each element. Paths whose letters agree can be blended.
  package var commands: String {
    String(
      elements.map { element -> Character in
        switch element {
        case .move: "m"
        case .line: "l"
        case .curve: "c"
        case .close: "z"
        }
      })
  }

  package var coordinates: [Double] {
    elements.flatMap { element -> [Double] in
      switch element {
      case .move(let point), .line(let point): [point.x, point.y]
      case .curve(let first, let second, let end): [first.x, first.y, second.x, second.y, end.x, end.y]
      case .close: []
      }
    }
  }
}
