extension Path {
  /// The most of an arc that one cubic stands for; `Cubic(arcFrom:to:)` gives its error.
  private static let degreesPerCubic: Double = 45
  private static let cubicsPerTurn: Int = Int(360 / degreesPerCubic)

  /// Spinners go round a few times. An arc with more turns loses whole ones, which bounds its pieces.
  private static let maxTurns: Int = 32

  /// An arc that starts this near to the pen needs no line to lead to it.
  private static let negligibleGap: Double = 1e-4

  /// Clockwise, from the rightmost point.
  package init(ellipseIn rect: Rect) {
    self.init()
    let quadrant = Rect(origin: rect.center, size: Size(rect.width / 2, rect.height / 2))
    addArc(from: 0, by: 360, of: Transform(unitSquareTo: quadrant))
    close()
  }

  /// As `UIBezierPath` has it: a line leads to the arc's start, and an end on the wrong side of it gains a turn.
  package mutating func addArc(
    center: Point, radius: Double, from start: Double, to end: Double, isClockwise: Bool = true
  ) {
    let sign: Double = isClockwise ? 1 : -1
    let difference: Double = (end - start) * sign
    let rest: Double = difference.truncatingRemainder(dividingBy: 360)
    let sweep: Double = difference >= 0 ? min(difference, rest + 360 * Double(Self.maxTurns)) : rest + 360
    addArc(from: start, by: sweep * sign, of: Transform(scale: radius, translation: center))
  }

  /// As SVG has it: to a point, along an ellipse that grows if it is too small to get there.
  mutating func addArc(to end: Point, radii: Size, tilt: Double, isLarge: Bool, isClockwise: Bool) {
    let start: Point = currentPoint ?? .zero
    let axis: Point = Maths.direction(degrees: tilt)
    let a: Point = axis * abs(radii.width)
    let b: Point = axis.perpendicular * abs(radii.height)
    let middle: Point = start.blended(with: end, by: 0.5)
    let ellipse = Transform(x: Transform.Row(a.x, b.x, middle.x), y: Transform.Row(a.y, b.y, middle.y))
    // Where the ellipse is a circle, the chord runs from -half to half.
    guard let half = ellipse.inverse?.apply(to: end), half.length.isNormal else { return addLine(to: end) }
    let radius: Double = max(1, half.length)
    let rise: Double = max(0, radius * radius - half.dot(half)).squareRoot() / half.length
    let center: Point = half.perpendicular * (isLarge == isClockwise ? -rise : rise)
    let lesser: Double = 2 * Maths.degrees(of: Point(rise, 1))
    addArc(
      from: Maths.degrees(of: half * -1 - center), by: (isLarge ? 360 - lesser : lesser) * (isClockwise ? 1 : -1),
      of: Transform(scale: radius, translation: center).followed(by: ellipse), between: (start, end))
  }

  /// An arc of the unit circle under `transform`. Known ends spare it a line that only rounding would give it.
  private mutating func addArc(
    from start: Double, by sweep: Double, of transform: Transform, between ends: (Point, Point)? = nil
  ) {
    let first: Point = transform.apply(to: Maths.direction(degrees: start))
    if ends == nil, currentPoint.map({ ($0 - first).length > Self.negligibleGap }) ?? true { addLine(to: first) }
    let count: Int = Int(saturating: (abs(sweep) / Self.degreesPerCubic).rounded(.up)).clamped(
      to: 0...Self.cubicsPerTurn * (Self.maxTurns + 1))
    for index in 0..<count {
      let piece = Cubic(
        arcFrom: start + sweep * Double(index) / Double(count), to: start + sweep * Double(index + 1) / Double(count))
      let end: Point = (index == count - 1 ? ends?.1 : nil) ?? transform.apply(to: piece.end)
      addCurve(to: end, controls: transform.apply(to: piece.first), transform.apply(to: piece.second))
    }
  }
}
