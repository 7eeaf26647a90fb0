/// What a shape is filled with.
package enum Paint: Hashable, Sendable {
  case color(Color)

  /// A gradient whose unit square covers the rectangle.
  case gradient(Gradient, in: Rect)

  /// An image stretched over the rectangle. Its edge pixels go on beyond it.
  case image(Image, in: Rect)
}

/// Colours blended along a line, outwards from a point, or around it. Points are in unit space.
package struct Gradient: Hashable, Sendable {
  package enum Geometry: String, CaseIterable, Sendable {
    case axial
    case radial
    case conic
  }

  package var kind: Geometry = .axial
  package var colors: [Color]

  /// One for each colour; otherwise the colours are spread evenly.
  package var locations: [Double] = []
  package var startPoint: Point = Point(0.5, 0)
  package var endPoint: Point = Point(0.5, 1)

  /// Where a radial gradient's location 0 lies, from its centre and in its radii. It is inside the ellipse.
  package var focus: Point = .zero

  package init(colors: [Color] = []) {
    self.colors = colors
  }

  /// The location of each colour, never falling.
  package var stops: [Double] {
    guard locations.count == colors.count else {
      return colors.indices.map { Double($0) / Double(max(1, colors.count - 1)) }
    }
    return locations.reduce(into: []) { $0.append(max($1, $0.last ?? $1)) }
  }
}
