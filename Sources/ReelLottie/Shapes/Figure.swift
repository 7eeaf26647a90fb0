import ReelGraphics

/// A path, a rectangle, an ellipse or a star.
struct Figure: Sendable {
  private static let maxPoints: Int = 1000

  let isStill: Bool

  /// The most vertices that it has.
  let size: Int
  private let outline: @Sendable (Double) -> Outline
  private let isReversed: Bool

  /// Nil for an item of another type.
  init?(_ json: JSONValue, type: String, _ reading: Reading) throws {
    func tracks(_ keys: String...) throws -> [Track<Vector>] { try keys.map { try reading.number(json[$0]) } }
    let parts: [Track<Vector>]
    switch type {
    case "sh":
      let path: Track<Outline> = try reading.track(json.required("ks"), or: Outline([]))
      // The oldest files say beside the path whether it is closed.
      let closed: Track<Outline> = json.flag("closed") ? path.map { Outline($0.vertices) } : path
      (isStill, size, isReversed) = (path.isStill, path.stops.reduce(0) { max($0, $1.vertices.count) }, false)
      outline = closed.value
      return
    case "rc":
      parts = try tracks("p", "s", "r")
      outline = {
        .rectangle(center: parts[0].point(at: $0), size: parts[1].point(at: $0), radius: parts[2].number(at: $0))
      }
      size = 8
    case "el":
      parts = try tracks("p", "s")
      outline = { .ellipse(center: parts[0].point(at: $0), size: parts[1].point(at: $0)) }
      size = 4
    case "sr":
      parts = try tracks("p", "pt", "r", "or", "os", "ir", "is")
      let ringStarts: [Int] = try json.integer("sy") == 2 ? [3] : [3, 5]
      let maxPoints: Int = parts[1].stops.reduce(0) { max($0, Int(saturating: $1.parts.x) + 1) }.clamped(
        to: 0...Self.maxPoints)
      outline = { frame in
        .star(
          center: parts[0].point(at: frame),
          pointCount: Int(saturating: parts[1].number(at: frame)).clamped(to: 0...maxPoints),
          degrees: parts[2].number(at: frame),
          rings: ringStarts.map { (parts[$0].number(at: frame), parts[$0 + 1].number(at: frame) / 100) })
      }
      size = 2 * maxPoints
    default:
      return nil
    }
    isStill = parts.allSatisfy(\.isStill)
    isReversed = try json.integer("d") == 3
  }

  func subpaths(at frame: Double) -> [Subpath] { outline(frame).subpath.map { [isReversed ? $0.reversed : $0] } ?? [] }
}
