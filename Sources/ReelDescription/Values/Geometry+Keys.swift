import ReelGraphics
import ReelKeys
import ReelLayout
import ReelScene
import ReelSchema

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
      [type, type], join: { Reel.Vector(x: $0[0], y: $0[1]) }, split: { [$0.x, $0.y] }, lower: Point.init(numbers:))
  }
}

extension ValueType<Reel.Point, Point> {
  static let point: Self = ValueType<Reel.Length, Double>.tuple(
    [.x, .y], join: { Reel.Point(x: $0[0], y: $0[1]) }, split: { [$0.x, $0.y] }, lower: Point.init(numbers:))
}

extension ValueType<Reel.Size, Size> {
  static func size(_ range: ClosedRange<Double>) -> Self {
    let side: ValueType<Double, Double> = .number(range, units: Unit.points)
    return ValueType<Double, Double>.tuple(
      [side, side], join: { Reel.Size(width: $0[0], height: $0[1]) }, split: { [$0.width, $0.height] },
      lower: Size.init(numbers:))
  }
}

extension ValueType<Reel.Extent, Size> {
  /// A size whose sides may be shares of the layer's.
  static let shareOfSize: Self = ValueType<Reel.Length, Double>.tuple(
    [.measure(along: \.width, .lengths), .measure(along: \.height, .lengths)],
    join: { Reel.Extent(width: $0[0], height: $0[1]) },
    split: { [$0.width, $0.height] }, lower: Size.init(numbers:))
}

extension ValueType<Reel.UnitRect, Rect> {
  static let unitRect: Self = ValueType<Double, Double>.tuple(
    Array(repeating: .fraction, count: 4), join: { Reel.UnitRect(x: $0[0], y: $0[1], width: $0[2], height: $0[3]) },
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

extension ValueType<Reel.Extent, Sides> {
  static let extent: Self = {
    let pair: Self = ValueType<Reel.Length, Double?>.tuple(
      [.side(along: \.width), .side(along: \.height)], join: { Reel.Extent(width: $0[0], height: $0[1]) },
      split: { [$0.width, $0.height] },
      lower: { Sides(width: $0[0], height: $0[1]) })
    return Self(.oneOf([pair.form, .choice(["auto"])])) { node, context in
      if node.saysAuto { return .auto }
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
