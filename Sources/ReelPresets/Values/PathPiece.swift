import ReelGraphics
import ReelSchema

/// One item of a path in list form, after `UIBezierPath`'s methods.
struct PathPiece: Sendable {
  /// The values of whichever keys the piece has.
  fileprivate struct Parts: Sendable {
    var point: Point = .zero
    var controls: [Point] = []
    var rect: Rect = .null
    var radius: Double = 0
    var angles: Point = Point(0, 360)
    var isClockwise: Bool = true
    var cornerCurve: CornerCurve = .continuous
    var path: Path = Path()
    var stroke: StrokeStyle = StrokeStyle()
  }

  let add: @Sendable (inout Path) -> Void

  /// A piece is `close`, a whole path, or a map whose first key in this list tells what it is.
  static let kind: Kind<PathPiece> = Kind(.anything) { node, context in
    if node.text.map(Spelling.key) == "close" || node["close"]?.boolean == true { return PathPiece { $0.close() } }
    guard let entries = node.entries else {
      if let word = node.text, Spelling.nearest(to: word, among: ["close"]) != nil {
        throw node.problem(Spelling.unknown("path piece", word, among: ["close"]))
      }
      let path: Path = try Kind.path.read(node, context)
      return PathPiece { $0.append(path) }
    }
    guard let shape = entries.lazy.compactMap({ shapes[$0.name] }).first else {
      throw (entries.first?.key ?? node).problem(
        Spelling.unknown("path piece", entries.first?.name ?? "", among: shapes.names + ["close"]))
    }
    return try shape.read(node, context)
  }

  static var forms: [Form] { shapes.names.compactMap { shapes[$0]?.form } }

  private static let shapes: Vocabulary<Kind<PathPiece>> = Vocabulary([
    shape([end("move", "Starts a new subpath here.")]) { $0.move(to: $1.point) },
    shape([end("line", "A line to this point.")]) { $0.addLine(to: $1.point) },
    shape([
      end("quad", "A quadratic curve to this point."),
      Key("control", \.controls, Kind.point.map { [$0] }, isRequired: true, "Its control point."),
    ]) {
      $0.addQuadCurve(to: $1.point, control: $1.controls[0])
    },
    shape([
      end("curve", "A cubic curve to this point."),
      Key("controls", \.controls, Kind.point.list(count: 2...2), isRequired: true, "Its two control points."),
    ]) {
      $0.addCurve(to: $1.point, controls: $1.controls[0], $1.controls[1])
    },
    shape([
      end("arc", "An arc about this centre, with a line to its start."),
      Key("radius", \.radius, .radius, isRequired: true, "A percentage is a share of the layer's shorter side."),
      Key("start", \.angles.x, .angle, default: "0", "0 is to the right, and 90 below."),
      Key("end", \.angles.y, .angle, default: "360", "One on the wrong side of `start` gains a turn."),
      Key("clockwise", \.isClockwise, .boolean, default: "true", "Whether the angle grows."),
    ]) {
      $0.addArc(center: $1.point, radius: $1.radius, from: $1.angles.x, to: $1.angles.y, isClockwise: $1.isClockwise)
    },
    shape([
      Key("roundedRect", \.rect, .rect, isRequired: true, "A closed rectangle, clockwise."),
      Key("radius", \.radius, .radius, default: "0", "Of its corners."),
      Key("cornerCurve", \.cornerCurve, .choice("corner curve"), default: "continuous", "The shape of its corners."),
    ]) { $0.append(RoundedRect($1.rect, radius: $1.radius, curve: $1.cornerCurve).path) },
    shape([Key("ellipse", \.rect, .rect, isRequired: true, "The ellipse inside this rectangle, clockwise.")]) {
      $0.append(Path(ellipseIn: $1.rect))
    },
    shape([Key("reversed", \.path, .path, isRequired: true, "This path, from its end to its start.")]) {
      $0.append($1.path.reversed)
    },
    shape([
      Key("outline", \.path, .path, isRequired: true, "The edge of this path's stroke, anticlockwise."),
      Key("width", \.stroke.width, .radius, default: "1", "Of the stroke."),
      Key("cap", \.stroke.cap, .choice("line cap"), default: "butt", "Its ends."),
      Key("join", \.stroke.join, .choice("line join"), default: "miter", "Its corners."),
    ]) { $0.append($1.path.outline($1.stroke)) },
  ])

  private static func end(_ name: String, _ help: String) -> Key<Parts> {
    Key(name, \.point, .point, isRequired: true, help)
  }

  private static func shape(
    _ keys: [Key<Parts>], add: @escaping @Sendable (inout Path, Parts) -> Void
  ) -> (name: String, value: Kind<PathPiece>) {
    let table = Keys("a path's '\(keys[0].name)'", keys)
    let kind = Kind(table.form) { node, context in
      let parts: Parts = try table.read(node, from: Parts(), context)
      // Each outline has many times the points of its path, so outlines of outlines would never end.
      guard keys[0].name != "outline" || parts.path.elements.count <= mostOutlinedPieces else {
        throw node.problem("the path of an outline has more than the limit of \(mostOutlinedPieces.grouped) pieces")
      }
      return PathPiece { add(&$0, parts) }
    }
    return (keys[0].name, kind)
  }

  private static let mostOutlinedPieces: Int = 10_000
}

extension ValueKind where Context == PresetContext, Value == Double {
  fileprivate static let radius: Self = measure(along: \.shorterSide, .lengths)
}
