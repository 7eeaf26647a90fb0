import ReelGraphics

/// A path as Lottie has it: vertices, with tangents that are relative to them.
struct Outline: Keyable {
  struct Vertex: Sendable {
    var point: Point
    var arriving: Point = .zero
    var leaving: Point = .zero
  }

  /// How far along its tangents the control points of a quarter circle lie, in radii. It is After Effects' figure.
  static let handleLength: Double = 0.5519

  var vertices: [Vertex]
  var isClosed: Bool

  init(_ vertices: [Vertex], isClosed: Bool = true) {
    self.vertices = vertices
    self.isClosed = isClosed
  }

  /// In a keyframe it stands in a list of one.
  init(_ given: JSONValue) throws {
    let json: JSONValue = given.items?.first ?? given
    guard json.isObject || json.items?.isEmpty == true else { throw json.failure("expected a path") }
    let lists: [[Point]] = try ["v", "i", "o"].map { key in
      guard let list = json[key] else { return [] }
      guard let items = list.items else { throw list.failure("expected a list of points") }
      return try items.map { try Vector($0).point }
    }
    vertices = lists[0].enumerated().map { index, point in
      Vertex(
        point: point, arriving: lists[1].dropFirst(index).first ?? .zero,
        leaving: lists[2].dropFirst(index).first ?? .zero)
    }
    isClosed = json.flag("c")
  }

  func blended(with other: Outline, by shares: SIMD4<Double>) -> Outline {
    let t: Double = shares.x
    let mixed: [Vertex] = zip(vertices, other.vertices).map { own, next in
      Vertex(
        point: own.point.blended(with: next.point, by: t), arriving: own.arriving.blended(with: next.arriving, by: t),
        leaving: own.leaving.blended(with: next.leaving, by: t))
    }
    return Outline(mixed, isClosed: isClosed)
  }

  /// Nil if it has fewer than two vertices, unless it is closed.
  var subpath: Subpath? {
    let curves: [Cubic] = (isClosed ? vertices + vertices.prefix(1) : vertices).mapNeighbours { from, to in
      Cubic(from.point, from.point + from.leaving, to.point + to.arriving, to.point)
    }
    return curves.isEmpty ? nil : Subpath(curves: curves, isClosed: isClosed)
  }

  /// Clockwise, from the top of its right side.
  static func rectangle(center: Point, size: Point, radius wanted: Double) -> Outline {
    let half = Point(abs(size.x) / 2, abs(size.y) / 2)
    let corners: [Vertex] = [Point(1, -1), Point(1, 1), Point(-1, 1), Point(-1, -1)].map {
      Vertex(point: center + Point($0.x * half.x, $0.y * half.y))
    }
    let radius: Double = min(wanted, half.x, half.y)
    guard radius > 0 else { return Outline(corners) }
    let rounded: [Vertex] = Outline(corners).rounded(by: radius).vertices
    return Outline(Array(rounded[1...] + rounded[..<1]))
  }

  /// Clockwise, from its top.
  static func ellipse(center: Point, size: Point) -> Outline {
    func stretched(_ unit: Point) -> Point { Point(unit.x * size.x / 2, unit.y * size.y / 2) }
    return Outline(
      [Point(0, -1), Point(1, 0), Point(0, 1), Point(-1, 0)].map { direction in
        let handle: Point = stretched(direction.perpendicular * handleLength)
        return Vertex(point: center + stretched(direction), arriving: handle * -1, leaving: handle)
      })
  }

  /// Its vertices take the rings in turn, clockwise from the top: one ring for a polygon, and two for a star.
  static func star(center: Point, pointCount: Int, degrees: Double, rings: [(radius: Double, roundness: Double)])
    -> Outline
  {
    let count: Int = pointCount * rings.count
    return Outline(
      (0..<count).map { index in
        let (radius, roundness): (Double, Double) = rings[index % rings.count]
        let direction: Point = Maths.direction(degrees: degrees - 90 + 360 * Double(index) / Double(count))
        let handle: Point = direction.perpendicular * (roundness * .pi * radius / Double(2 * pointCount))
        return Vertex(point: center + direction * radius, arriving: handle * -1, leaving: handle)
      })
  }

  /// Each sharp vertex becomes an arc that takes up to `radius` of both its sides, and at most half of each.
  func rounded(by radius: Double) -> Outline {
    let count: Int = vertices.count
    let new: [Vertex] = vertices.enumerated().flatMap { index, vertex -> [Vertex] in
      guard vertex.arriving == .zero, vertex.leaving == .zero, isClosed || (index > 0 && index < count - 1) else {
        return [vertex]
      }
      func cut(towards neighbour: Vertex) -> (point: Point, handle: Point) {
        let side: Point = neighbour.point - vertex.point
        let step: Point = side.length > 0 ? side * min(0.5, radius / side.length) : .zero
        return (vertex.point + step, step * -Self.handleLength)
      }
      let before: (point: Point, handle: Point) = cut(towards: vertices[(index + count - 1) % count])
      let after: (point: Point, handle: Point) = cut(towards: vertices[(index + 1) % count])
      return [Vertex(point: before.point, leaving: before.handle), Vertex(point: after.point, arriving: after.handle)]
    }
    return Outline(new, isClosed: isClosed)
  }
}

extension Outline {
  init(_ subpath: Subpath) {
    var vertices: [Vertex] = [Vertex(point: subpath.curves[0].start)]
    for curve in subpath.curves {
      vertices[vertices.count - 1].leaving = curve.first - curve.start
      vertices.append(Vertex(point: curve.end, arriving: curve.second - curve.end))
    }
    if subpath.isClosed {
      let repeated: Vertex = vertices.removeLast()
      vertices[0].arriving = repeated.arriving
    }
    self.init(vertices, isClosed: subpath.isClosed)
  }
}

extension Path {
  /// A curve without tangents is a line, and is not cut into chords.
  mutating func append(_ subpath: Subpath, under transform: Transform) {
    let isMoved: Bool = transform != .identity
    func placed(_ point: Point) -> Point { isMoved ? transform.apply(to: point) : point }
    move(to: placed(subpath.curves[0].start))
    for curve in subpath.curves {
      if curve.isLine {
        addLine(to: placed(curve.end))
      } else {
        addCurve(to: placed(curve.end), controls: placed(curve.first), placed(curve.second))
      }
    }
    if subpath.isClosed { close() }
  }
}
