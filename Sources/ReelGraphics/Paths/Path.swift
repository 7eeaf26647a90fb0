/// Lines and cubic curves, in any number of subpaths.
package struct Path: Hashable, Sendable {
  package enum Element: Hashable, Sendable {
    case move(Point)
    case line(Point)
    case curve(Point, Point, to: Point)
    case close
  }

  /// Every subpath opens with a move.
  package private(set) var elements: [Element] = []

  /// Holds every point, control points too.
  package private(set) var bounds: Rect = .null

  /// Where the next piece starts; nil while the path is empty.
  private(set) var currentPoint: Point?
  private var subpathStart: Point = .zero

  package init() {}

  package init(_ elements: some Sequence<Element>) {
    for element in elements { append(element) }
  }

  package init(polygon points: [Point]) {
    self.init(points.map(Element.line))
    close()
  }

  package mutating func move(to point: Point) {
    subpathStart = point
    add(.move(point), endingAt: point)
  }

  /// On an empty path this only moves.
  package mutating func addLine(to point: Point) {
    guard currentPoint != nil else { return move(to: point) }
    openSubpath()
    add(.line(point), endingAt: point)
  }

  package mutating func addCurve(to point: Point, controls first: Point, _ second: Point) {
    openSubpath()
    bounds = bounds.union(Rect(origin: first, size: .zero)).union(Rect(origin: second, size: .zero))
    add(.curve(first, second, to: point), endingAt: point)
  }

  package mutating func addQuadCurve(to point: Point, control: Point) {
    let start: Point = currentPoint ?? .zero
    addCurve(to: point, controls: start.blended(with: control, by: 2 / 3), point.blended(with: control, by: 2 / 3))
  }

  package mutating func close() {
    if currentPoint != nil, elements.last != .close { add(.close, endingAt: subpathStart) }
  }

  package mutating func append(_ element: Element) {
    switch element {
    case .move(let point): move(to: point)
    case .line(let point): addLine(to: point)
    case .curve(let first, let second, let point): addCurve(to: point, controls: first, second)
    case .close: close()
    }
  }

  package mutating func append(_ other: Path) {
    for element in other.elements { append(element) }
  }

  package func mapPoints(_ change: (Point) -> Point) -> Path {
    Path(
      elements.map { element in
        switch element {
        case .move(let point): .move(change(point))
        case .line(let point): .line(change(point))
        case .curve(let first, let second, let point): .curve(change(first), change(second), to: change(point))
        case .close: .close
        }
      })
  }

  /// Leaves the elements out, because a long path is hashed in every frame.
  package func hash(into hasher: inout Hasher) {
    hasher.combine(elements.count)
    hasher.combine(bounds)
  }

  private mutating func openSubpath() {
    if elements.isEmpty || elements.last == .close { move(to: subpathStart) }
  }

  private mutating func add(_ element: Element, endingAt point: Point) {
    elements.append(element)
    bounds = bounds.union(Rect(origin: point, size: .zero))
    currentPoint = point
  }
}
