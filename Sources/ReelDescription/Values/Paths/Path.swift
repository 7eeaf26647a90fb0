import ReelGraphics
import ReelKeys
import ReelSchema

extension Reel {
  /// An outline: SVG path data as a string literal, or an array literal of pieces, after `UIBezierPath`'s methods.
  ///
  /// Percentages are shares of the layer's size. A radius's is of its shorter side.
  public struct Path: Equatable, ExpressibleByStringLiteral, ExpressibleByArrayLiteral, Sendable {
    enum Storage: Equatable, Sendable {
      case literal(String)
      case parsed(ReelGraphics.Path)
      case list([Path])
      case close
      indirect case piece(PathShape, PathShape.Parts)
    }

    /// A point of a path, as a pair such as `(0, .percent(50))`.
    public typealias Pair = (x: Length, y: Length)

    let storage: Storage

    init(_ storage: Storage) { self.storage = storage }

    /// Creates a path from SVG path data.
    public init(svg data: String) { storage = .literal(data) }

    /// Creates a path from SVG path data.
    public init(stringLiteral data: String) { self.init(svg: data) }

    /// Creates a path from pieces, each of which goes on from the one before.
    public init(_ pieces: [Path]) { storage = .list(pieces) }

    /// Creates a path from pieces, each of which goes on from the one before.
    public init(arrayLiteral pieces: Path...) { self.init(pieces) }

    /// Closes the current subpath.
    public static let close: Path = Path(.close)

    /// Starts a new subpath.
    public static func move(to point: Pair) -> Path { Path(.piece(.move, PathShape.Parts(point: Point(point)))) }

    /// A line to a point.
    public static func line(to point: Pair) -> Path { Path(.piece(.line, PathShape.Parts(point: Point(point)))) }

    /// A quadratic curve to a point.
    public static func quadCurve(to point: Pair, control: Pair) -> Path {
      Path(.piece(.quad, PathShape.Parts(point: Point(point), control: Point(control))))
    }

    /// A cubic curve to a point.
    public static func curve(to point: Pair, control1: Pair, control2: Pair) -> Path {
      Path(.piece(.curve, PathShape.Parts(point: Point(point), controls: [Point(control1), Point(control2)])))
    }

    /// An arc, with a line to its start. Angles are in degrees, with 0 to the right and 90 below.
    public static func arc(center: Pair, radius: Length, start: Double = 0, end: Double = 360, clockwise: Bool = true)
      -> Path
    {
      Path(
        .piece(
          .arc, PathShape.Parts(point: Point(center), radius: radius, start: start, end: end, isClockwise: clockwise)))
    }

    /// A closed rectangle, clockwise.
    public static func roundedRect(_ rect: Frame, radius: Length = 0, cornerCurve: CornerCurve = .continuous) -> Path {
      Path(.piece(.roundedRect, PathShape.Parts(rect: rect, radius: radius, cornerCurve: cornerCurve)))
    }

    /// The ellipse inside a rectangle, clockwise.
    public static func ellipse(in rect: Frame) -> Path { Path(.piece(.ellipse, PathShape.Parts(rect: rect))) }

    /// A path from its end to its start.
    public static func reversed(_ path: Path) -> Path { Path(.piece(.reversed, PathShape.Parts(path: path))) }

    /// The edge of a path's stroke, anticlockwise.
    public static func outline(of path: Path, width: Length = 1, cap: LineCap = .butt, join: LineJoin = .miter) -> Path
    {
      Path(.piece(.outline, PathShape.Parts(path: path, width: width, cap: cap, join: join)))
    }
  }
}

extension ValueType<Reel.Path, Path> {
  /// SVG path data, or a list of pieces.
  static let path: Self = Self(.named("path")) { node, context in
    guard node.text == nil else { return Reel.Path(.parsed(try Path(data: node))) }
    let items: [Node] = try node.items == nil ? [node] : node.items(count: 0...Int.max)
    return Reel.Path(try context.log.attemptEach(items) { try piece($0, context) })
  } lower: { written, context in
    guard context.place.depth <= 2 * Node.maxLevels else { throw context.problem("this path is nested too deeply") }
    guard case .list(let pieces) = written.storage else { return try joined([written], context) { _ in context } }
    return try joined(pieces, context) { context[$0] }
  }

  /// A piece is `close`, a whole path, or a map with the key of a shape.
  private static func piece(_ node: Node, _ context: Decoding) throws -> Reel.Path {
    if node.text.map(Spelling.key) == "close" || node["close"]?.boolean == true { return .close }
    guard let entries = node.entries else {
      if let word = node.text, Spelling.nearest(to: word, among: ["close"]) != nil {
        throw node.problem(Spelling.unknown("path piece", word, among: ["close"]))
      }
      return try path.decode(node, context)
    }
    guard let shape = entries.lazy.compactMap({ PathShape.named[$0.name] }).first else {
      throw (entries.first?.key ?? node).problem(
        Spelling.unknown("path piece", entries.first?.name ?? "", among: PathShape.named.names + ["close"]))
    }
    return Reel.Path(.piece(shape, try shape.fields.decode(node, context)))
  }

  private static func joined(_ pieces: [Reel.Path], _ context: Lowering, at place: (Int) -> Lowering) throws -> Path {
    if pieces.count == 1, case .parsed(let whole) = pieces[0].storage { return whole }
    var result = Path()
    _ = try context.log.attemptEach(Array(pieces.indices)) { index in
      switch pieces[index].storage {
      case .close: result.close()
      case .piece(let shape, let parts): try shape.add(parts, to: &result, place(index))
      case .parsed(let whole): result.append(whole)
      case .literal(let data): result.append(try path.lower(literal: data, place(index)))
      case .list: result.append(try path.lower(pieces[index], place(index)))
      }
    }
    return result
  }
}

extension Path {
  fileprivate init(data node: Node) throws {
    let text: String = try node.text(expecting: "SVG path data, or a list of pieces")
    do {
      try self.init(svg: text)
    } catch {
      throw Diagnostic(error.cause, at: node.location(ofScalar: error.offset))
    }
  }
}

extension Reel.Point {
  fileprivate init(_ pair: Reel.Path.Pair) { self.init(x: pair.x, y: pair.y) }
}
