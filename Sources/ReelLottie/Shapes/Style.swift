import ReelGraphics

/// A fill or a stroke, plain or with a gradient.
struct Style: Sendable {
  /// A focus on the circle itself would leave half of the plane without a colour.
  private static let furthestFocus: Double = 0.99

  private(set) var isStill: Bool = true
  private let opacity: Track<Vector>
  private var paint: @Sendable (_ frame: Double, _ opacity: Double) -> Paint = { _, _ in .color(.clear) }
  private var shape: @Sendable (Path, _ frame: Double) -> Shape? = { _, _ in nil }

  /// Nil for an item of another type.
  init?(_ json: JSONValue, type: String, _ reading: Reading) throws {
    guard ["fl", "st", "gf", "gs"].contains(type) else { return nil }
    opacity = try reading.number(json["o"], or: 100)
    isStill = opacity.isStill
    if type.hasPrefix("g") { try readGradient(json, reading) } else { try readColor(json, reading) }
    if type == "st" || type == "gs" {
      try readStroke(json, reading)
    } else {
      let rule: FillRule = try json.integer("r") == 2 ? .evenOdd : .nonZero
      shape = { path, _ in .path(path, rule) }
    }
  }

  func node(of path: @autoclosure () -> Path, at frame: Double) -> DisplayNode {
    let share: Double = opacity.share(at: frame)
    guard share > 0, let shape = shape(path(), frame) else { return .empty }
    return .fill(shape, with: paint(frame, share))
  }

  static func join(of json: JSONValue) throws -> StrokeStyle.Join {
    [2: .round, 3: .bevel][try json.integer("lj")] ?? .miter
  }

  private mutating func readColor(_ json: JSONValue, _ reading: Reading) throws {
    let colors: Track<Vector> = try reading.color(json.required("c"))
    isStill = isStill && colors.isStill
    paint = { frame, opacity in
      let color: Color = colors.value(at: frame).color
      return .color(color.withAlpha(color.alpha * opacity))
    }
  }

  private mutating func readGradient(_ json: JSONValue, _ reading: Reading) throws {
    // The table, or the property inside it, may be a slot's, and then may have its own count of colours.
    let stated: JSONValue = try json.required("g")
    let table: JSONValue = try reading.lowering.filled(stated)
    let property: JSONValue = try table["k"]?.isObject == true ? reading.lowering.filled(table.required("k")) : table
    let count: Int = try property.integer("p") ?? table.integer("p") ?? stated.integer("p") ?? Int(Int32.max)
    let stops: Track<GradientStops> = try reading.track(property, or: nil).map {
      $0.recolored(colorCount: count, by: reading.recolored)
    }
    let parts: [Track<Vector>] = try ["s", "e", "h", "a"].map { try reading.number(json[$0]) }
    let isRadial: Bool = try json.integer("t") == 2
    isStill = isStill && stops.isStill && parts.allSatisfy(\.isStill)
    paint = { frame, opacity in
      var gradient: Gradient = stops.value(at: frame).gradient(colorCount: count, opacity: opacity)
      (gradient.startPoint, gradient.endPoint) = (parts[0].point(at: frame), parts[1].point(at: frame))
      if isRadial {
        let axis: Point = gradient.endPoint - gradient.startPoint
        let highlight: Double = (parts[2].number(at: frame) / 100).clamped(to: -Self.furthestFocus...Self.furthestFocus)
        gradient.kind = .radial
        gradient.endPoint = gradient.startPoint + Point(axis.length, axis.length)
        gradient.focus = Maths.direction(degrees: Maths.degrees(of: axis) + parts[3].number(at: frame)) * highlight
      }
      return .gradient(gradient, in: Rect(size: Size(1, 1)))
    }
  }

  private mutating func readStroke(_ json: JSONValue, _ reading: Reading) throws {
    var base = StrokeStyle()
    base.cap = [2: .round, 3: .square][try json.integer("lc")] ?? .butt
    base.join = try Self.join(of: json)
    let (width, limit): (Track<Vector>, Track<Vector>) = (
      try reading.number(json["w"], or: 1), try reading.number(json["ml2"] ?? json["ml"], or: 4)
    )
    let pattern: [JSONValue] = json["d"]?.items ?? []
    let lengths: [Track<Vector>] = try pattern.filter { $0["n"]?.text != "o" }.prefix(64).map {
      try reading.number($0["v"])
    }
    let phase: Track<Vector> = try reading.number(pattern.first { $0["n"]?.text == "o" }?["v"])
    isStill = isStill && ([width, limit, phase] + lengths).allSatisfy(\.isStill)
    shape = { [base] path, frame in
      var stroke: StrokeStyle = base
      stroke.width = width.number(at: frame)
      stroke.miterLimit = limit.number(at: frame).clamped(to: 1...100)
      stroke.dashPattern = lengths.map { max(0, $0.number(at: frame)) }
      stroke.dashPhase = phase.number(at: frame)
      return stroke.width > 0 ? .stroke(path, stroke) : nil
    }
  }
}
