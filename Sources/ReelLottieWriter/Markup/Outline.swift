import ReelGraphics

/// A subpath as Lottie has it: vertices, each with the control points before and after it.
struct Outline {
  struct Vertex {
    let point: Point
    var before: Point
    var after: Point
  }

  private(set) var vertices: [Vertex] = []
  private(set) var isClosed: Bool = false

  /// Their number and their lengths follow from the path's commands alone.
  static func all(in path: Path) -> [Outline] {
    var all: [Outline] = []
    for element in path.elements {
      if case .move = element { all.append(Outline()) }
      all[all.count - 1].append(element)
    }
    return all
  }

  var endsAtStart: Bool { (vertices[vertices.count - 1].point - vertices[0].point).length < 1e-6 }

  /// For one that is closed, and ends at its start.
  var withoutLastVertex: Outline {
    var shorter: Outline = self
    let last: Vertex = shorter.vertices.removeLast()
    shorter.vertices[0].before = last.before
    return shorter
  }

  var numbers: [Double] {
    vertices.flatMap { [$0.point.x, $0.point.y, $0.before.x, $0.before.y, $0.after.x, $0.after.y] }
  }

  private mutating func append(_ element: Path.Element) {
    switch element {
    case .move(let point), .line(let point):
      vertices.append(Vertex(point: point, before: point, after: point))
    case .curve(let first, let second, let point):
      vertices[vertices.count - 1].after = first
      vertices.append(Vertex(point: point, before: second, after: point))
    case .close:
      isClosed = true
    }
  }
}
