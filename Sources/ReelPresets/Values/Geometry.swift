import ReelGraphics
import ReelScene
import ReelSchema

extension Reel {
  /// Points, a percentage of some size, or both, as in `.percent(100) - 40`.
  public struct Length: Hashable, Sendable, ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
    fileprivate var percent: Double?
    fileprivate var points: Double
    fileprivate var isAuto: Bool = false

    /// As a width or a height, the one that the layer's content has.
    public static let auto: Length = {
      var length: Length = 0
      length.isAuto = true
      return length
    }()

    /// Creates a length in points.
    public init(floatLiteral points: Double) { self.points = points }

    /// Creates a length in points.
    public init(integerLiteral points: Int) { self.points = Double(points) }

    /// A length in points.
    public static func points(_ points: Double) -> Length { Length(floatLiteral: points) }

    /// A share of the layer's own size, or in a frame or a position, of its parent's.
    public static func percent(_ percent: Double) -> Length {
      var length: Length = 0
      length.percent = percent
      return length
    }

    /// Adds points to a length.
    public static func + (length: Length, points: Double) -> Length {
      var sum: Length = length
      sum.points += points
      return sum
    }

    /// Takes points from a length.
    public static func - (length: Length, points: Double) -> Length { length + -points }
  }

  /// A place whose coordinates may be shares.
  public typealias Point = (x: Length, y: Length)

  /// An offset in points, or a place in unit space, where (1, 1) is the layer's bottom right corner.
  public typealias Vector = (x: Double, y: Double)

  /// A size in points.
  public typealias Size = (width: Double, height: Double)

  /// A size whose sides may be shares, or `auto`.
  public typealias Extent = (width: Length, height: Length)

  /// A rectangle in unit space.
  public typealias UnitRect = (x: Double, y: Double, width: Double, height: Double)

  /// A rectangle, from the parent's top left corner.
  public struct Frame: Sendable {
    fileprivate let sides: [Length]

    /// Creates a frame in points.
    public init(x: Double, y: Double, width: Double, height: Double) {
      sides = [x, y, width, height].map(Length.points)
    }

    /// Creates a frame whose parts may be shares of the parent's size, and whose width and height may be `auto`.
    @_disfavoredOverload
    public init(x: Length, y: Length, width: Length, height: Length) {
      sides = [x, y, width, height]
    }
  }
}

extension ClosedRange<Double> {
  /// Positions in points. Far more than any canvas, and little enough to keep a pixel's fraction exact.
  static let coordinates: ClosedRange<Double> = -10_000_000...10_000_000
  static let lengths: ClosedRange<Double> = 0...10_000_000
  static let factors: ClosedRange<Double> = -10_000...10_000
}

extension Unit {
  static let points: [Unit] = [Unit("pt"), Unit("px")]
}

extension ValueType<Double, Double> {
  static let coordinate: Self = .number(.coordinates, units: Unit.points)
  static let length: Self = .number(.lengths, units: Unit.points)

  /// From 0 to 1, or a percentage.
  static let fraction: Self = .number(0...1, units: [.percent])
  static let factor: Self = .number(.factors, units: [.percent])
}

extension ValueType<Reel.Length, Double> {
  static let x: Self = measure(along: \.width)
  static let y: Self = measure(along: \.height)

  /// A length whose percentage is of the context's size along one axis.
  static func measure(along axis: KeyPath<Size, Double> & Sendable, _ range: ClosedRange<Double> = .coordinates) -> Self
  {
    Self(.named("measure")) { node, _ in
      let expected: String = "points or a share, such as 12, 50% or 100% - 40"
      let parts: [Substring] = try node.text(expecting: expected).split(
        separator: "%", omittingEmptySubsequences: false)
      guard parts.count == 2 else {
        return .points(try node.number(in: range, units: Unit.points, expecting: expected))
      }
      let rest: String = parts[1].filter { !$0.isWhitespace }
      guard let percent = Double(typed: parts[0]), rest.isEmpty || rest.hasPrefix("+") || rest.hasPrefix("-"),
        let offset = rest.isEmpty ? 0 : Double(typed: rest, units: Unit.points)
      else { throw node.mismatch(expecting: expected) }
      return .percent(percent) + offset
    } lower: { length, context in
      guard !length.isAuto else { throw context.problem("only a layer's own width or height can be 'auto'") }
      let share: Double? = length.percent.map { context.size[keyPath: axis] * $0 / 100 }
      return try context.checked(share.map { $0 + length.points } ?? length.points, in: range)
    }
  }
}

extension ValueType {
  /// A list with one item of each type, which is held as a `Whole`.
  static func tuple<Whole, Result>(
    _ types: [Self], join: @escaping @Sendable ([Written]) -> Whole, split: @escaping @Sendable (Whole) -> [Written],
    lower finish: @escaping @Sendable ([Lowered]) -> Result
  ) -> ValueType<Whole, Result> {
    let count: ClosedRange<Int> = types.count...types.count
    return ValueType<Whole, Result>(.list(types[types.count - 1].form, count: count)) { node, context in
      join(try context.log.attemptEach(Array(zip(types, node.items(count: count)))) { try $0.decode($1, context) })
    } lower: { whole, context in
      let parts: [Written] = split(whole)
      return finish(try context.log.attemptEach(Array(types.indices)) { try types[$0].lower(parts[$0], context[$0]) })
    }
  }
}

extension ValueType<Reel.Vector, Point> {
  static let unitPoint: Self = pair(of: .factor)
  static let offset: Self = pair(of: .coordinate)
  static let angles: Self = pair(of: .angle)

  private static func pair(of type: ValueType<Double, Double>) -> Self {
    ValueType<Double, Double>.tuple(
      [type, type], join: { ($0[0], $0[1]) }, split: { [$0.x, $0.y] }, lower: Point.init(numbers:))
  }
}

extension ValueType<Reel.Point, Point> {
  static let point: Self = ValueType<Reel.Length, Double>.tuple(
    [.x, .y], join: { ($0[0], $0[1]) }, split: { [$0.x, $0.y] }, lower: Point.init(numbers:))
}

extension ValueType<Reel.Size, Size> {
  static func size(_ range: ClosedRange<Double>) -> Self {
    let side: ValueType<Double, Double> = .number(range, units: Unit.points)
    return ValueType<Double, Double>.tuple(
      [side, side], join: { ($0[0], $0[1]) }, split: { [$0.width, $0.height] }, lower: Size.init(numbers:))
  }
}

extension ValueType<Reel.Extent, Size> {
  /// A size whose sides may be shares of the layer's.
  static let shareOfSize: Self = ValueType<Reel.Length, Double>.tuple(
    [.measure(along: \.width, .lengths), .measure(along: \.height, .lengths)], join: { ($0[0], $0[1]) },
    split: { [$0.width, $0.height] }, lower: Size.init(numbers:))
}

extension ValueType<Reel.UnitRect, Rect> {
  static let unitRect: Self = ValueType<Double, Double>.tuple(
    Array(repeating: .fraction, count: 4), join: { ($0[0], $0[1], $0[2], $0[3]) },
    split: { [$0.x, $0.y, $0.width, $0.height] }, lower: Rect.init(numbers:))
}

extension ValueType<Reel.Frame, [Double]> {
  /// Added to a rectangle, whose sides may shrink.
  static let rectChange: Self = sides(.x, .y)

  fileprivate static func sides(_ width: ValueType<Reel.Length, Double>, _ height: ValueType<Reel.Length, Double>)
    -> Self
  {
    ValueType<Reel.Length, Double>.tuple(
      [.x, .y, width, height], join: { Reel.Frame(x: $0[0], y: $0[1], width: $0[2], height: $0[3]) }, split: \.sides,
      lower: { $0 })
  }
}

extension ValueType<Reel.Frame, Rect> {
  static let rect: Self = ValueType<Reel.Frame, [Double]>
    .sides(.measure(along: \.width, .lengths), .measure(along: \.height, .lengths)).map(Rect.init(numbers:))
}

extension ValueType<Reel.Length, Double?> {
  /// A width or a height, which lowers to nil where it is `auto`.
  fileprivate static func side(along axis: KeyPath<Size, Double> & Sendable) -> Self {
    let length: ValueType<Reel.Length, Double> = .measure(along: axis, .lengths)
    return Self(.oneOf([length.form, .choice(["auto"])])) { node, context in
      try node.saysAuto ? .auto : length.decode(node, context)
    } lower: { side, context in
      try side.isAuto ? nil : length.lower(side, context)
    }
  }
}

extension ValueType<Reel.Extent, Sides> {
  static let extent: Self = {
    let pair: Self = ValueType<Reel.Length, Double?>.tuple(
      [.side(along: \.width), .side(along: \.height)], join: { ($0[0], $0[1]) }, split: { [$0.width, $0.height] },
      lower: { Sides(width: $0[0], height: $0[1]) })
    return Self(.oneOf([pair.form, .choice(["auto"])])) { node, context in
      if node.saysAuto { return (.auto, .auto) }
      guard node.text == nil || node.isBlank else {
        throw node.mismatch(expecting: "[width, height] or auto (the size of text is 'fontSize')")
      }
      return try pair.decode(node, context)
    } lower: {
      try pair.lower($0, $1)
    }
  }()
}

extension ValueType<Reel.Frame, (origin: Point, sides: Sides)> {
  /// A rectangle whose width and height may be `auto`.
  static let openRect: Self = ValueType<Reel.Length, Double?>.tuple(
    [
      ValueType<Reel.Length, Double>.x.map { $0 }, ValueType<Reel.Length, Double>.y.map { $0 }, .side(along: \.width),
      .side(along: \.height),
    ],
    join: { Reel.Frame(x: $0[0], y: $0[1], width: $0[2], height: $0[3]) }, split: \.sides,
    lower: { (Point($0[0] ?? 0, $0[1] ?? 0), Sides(width: $0[2], height: $0[3])) })
}

extension Node {
  fileprivate var saysAuto: Bool { text.map { $0.utf8.count == 4 && $0.lowercased() == "auto" } ?? false }
}
