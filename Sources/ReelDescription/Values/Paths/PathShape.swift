import ReelGraphics
import ReelKeys
import ReelSchema

/// One kind of piece of a path in list form. Its first key is its name.
final class PathShape: Equatable, Sendable {
  /// The values of whichever keys the piece has.
  struct Parts: Equatable, Sendable {
    var point: Reel.Point = Reel.Point(x: 0, y: 0)
    var control: Reel.Point = Reel.Point(x: 0, y: 0)
    var controls: [Reel.Point] = []
    var rect: Reel.Frame?
    var radius: Reel.Length = 0
    var start: Double = 0
    var end: Double = 360
    var isClockwise: Bool = true
    var cornerCurve: Reel.CornerCurve = .continuous
    var path: Reel.Path?
    var width: Reel.Length = 1
    var cap: Reel.LineCap = .butt
    var join: Reel.LineJoin = .miter
  }

  /// The same, lowered.
  struct Measures {
    var point: Point = .zero
    var controls: [Point] = []
    var rect: Rect = .null
    var radius: Double = 0
    var angles: Point = .zero
    var isClockwise: Bool = true
    var cornerCurve: CornerCurve = .continuous
    var path: Path = Path()
    var stroke: StrokeStyle = StrokeStyle()
  }

  let fields: FieldTable<Parts, Measures>
  private let draw: @Sendable (inout Path, Measures) throws -> Void

  private init(_ fields: [Field<Parts, Measures>], draw: @escaping @Sendable (inout Path, Measures) throws -> Void) {
    self.fields = FieldTable("a path's '\(fields[0].name)'", blank: Parts(), fields)
    self.draw = draw
  }

  static func == (a: PathShape, b: PathShape) -> Bool { a === b }

  func add(_ parts: Parts, to path: inout Path, _ context: Lowering) throws {
    let measures: Measures = try fields.lower(parts, onto: Measures(), context)
    try context.place.locating { try draw(&path, measures) }
  }

  static let all: [PathShape] = [move, line, quad, curve, arc, roundedRect, ellipse, reversed, outline]
  static let named: Vocabulary<PathShape> = Vocabulary(all.map { ($0.fields.keys[0].name, $0) })

  static let move: PathShape = PathShape([point("move", "Starts a new subpath here.")]) { $0.move(to: $1.point) }

  static let line: PathShape = PathShape([point("line", "A line to this point.")]) { $0.addLine(to: $1.point) }

  static let quad: PathShape = PathShape([
    point("quad", "A quadratic curve to this point."),
    Field("control", \.control, .point, isRequired: true, help: "Its control point.") { $0.controls = [$1] },
  ]) { $0.addQuadCurve(to: $1.point, control: $1.controls[0]) }

  static let curve: PathShape = PathShape([
    point("curve", "A cubic curve to this point."),
    Field(
      "controls", \.controls, ValueType.point.list(count: 2...2), into: \.controls, isRequired: true,
      help: "Its two control points."),
  ]) { $0.addCurve(to: $1.point, controls: $1.controls[0], $1.controls[1]) }

  static let arc: PathShape = PathShape([
    point("arc", "An arc about this centre, with a line to its start."),
    Field(
      "radius", \.radius, radius, into: \.radius, isRequired: true,
      help: "A percentage is a share of the layer's shorter side."),
    Field("start", \.start, .angle, into: \.angles.x, help: "0 is to the right, and 90 below."),
    Field("end", \.end, .angle, into: \.angles.y, help: "One on the wrong side of `start` gains a turn."),
    Field("clockwise", \.isClockwise, .boolean, into: \.isClockwise, help: "Whether the angle grows."),
  ]) { $0.addArc(center: $1.point, radius: $1.radius, from: $1.angles.x, to: $1.angles.y, isClockwise: $1.isClockwise) }

  static let roundedRect: PathShape = PathShape([
    Field("roundedRect", \.rect, .rect, into: \.rect, isRequired: true, help: "A closed rectangle, clockwise."),
    Field("radius", \.radius, radius, into: \.radius, help: "Of its corners."),
    Field(
      "cornerCurve", \.cornerCurve, .choice("corner curve"), into: \.cornerCurve, help: "The shape of its corners."),
  ]) { $0.append(RoundedRect($1.rect, radius: $1.radius, curve: $1.cornerCurve).path) }

  static let ellipse: PathShape = PathShape([
    Field(
      "ellipse", \.rect, .rect, into: \.rect, isRequired: true, help: "The ellipse inside this rectangle, clockwise.")
  ]) { $0.append(Path(ellipseIn: $1.rect)) }

  static let reversed: PathShape = PathShape([
    Field("reversed", \.path, .path, into: \.path, isRequired: true, help: "This path, from its end to its start.")
  ]) { $0.append($1.path.reversed) }

  static let outline: PathShape = PathShape([
    Field(
      "outline", \.path, .path, into: \.path, isRequired: true, help: "The edge of this path's stroke, anticlockwise."),
    Field("width", \.width, radius, into: \.stroke.width, help: "Of the stroke."),
    Field("cap", \.cap, .choice("line cap"), into: \.stroke.cap, help: "Its ends."),
    Field("join", \.join, .choice("line join"), into: \.stroke.join, help: "Its corners."),
  ]) { path, measures in
    guard measures.path.elements.count <= maxOutlinedPieces else {
      throw Diagnostic("the path of an outline has more than the limit of \(maxOutlinedPieces.grouped) pieces")
    }
    path.append(measures.path.outline(measures.stroke))
  }

  /// Each outline has many times the points of its path, so outlines of outlines would never end.
  private static let maxOutlinedPieces: Int = 10_000
  private static let radius: ValueType<Reel.Length, Double> = .measure(along: \.shorterSide, .lengths)

  private static func point(_ name: String, _ help: String) -> Field<Parts, Measures> {
    Field(name, \.point, .point, into: \.point, isRequired: true, help: help)
  }
}
