import ReelGraphics
import ReelScene
import ReelSchema

extension ClosedRange<Double> {
  /// Positions in points. Far more than any canvas, and little enough to keep a pixel's fraction exact.
  static let coordinates: ClosedRange<Double> = -10_000_000...10_000_000
  static let lengths: ClosedRange<Double> = 0...10_000_000
  static let factors: ClosedRange<Double> = -10_000...10_000
}

extension Unit {
  static let points: [Unit] = [Unit("pt"), Unit("px")]
}

extension ValueKind where Context == PresetContext, Value == Double {
  static let coordinate: Self = .number(.coordinates, units: Unit.points)
  static let length: Self = .number(.lengths, units: Unit.points)

  /// From 0 to 1, or a percentage.
  static let fraction: Self = .number(0...1, units: [.percent])
  static let factor: Self = .number(.factors, units: [.percent])

  /// Points, a percentage of the context's size along one axis, or both, as in `100% - 40`.
  static func measure(
    along axis: KeyPath<Size, Double> & Sendable, _ range: ClosedRange<Double> = .coordinates
  ) -> Self {
    Self(.named("measure")) { node, context in
      let expected: String = "points or a share, such as 12, 50% or 100% - 40"
      let parts: [Substring] = try node.text(expecting: expected).split(
        separator: "%", omittingEmptySubsequences: false)
      guard parts.count == 2 else { return try node.number(in: range, units: Unit.points, expecting: expected) }
      let rest: String = parts[1].filter { !$0.isWhitespace }
      guard let percent = Double(typed: parts[0]), rest.isEmpty || rest.hasPrefix("+") || rest.hasPrefix("-"),
        let offset = rest.isEmpty ? 0 : Double(typed: rest, units: Unit.points)
      else { throw node.mismatch(expecting: expected) }
      return try node.checked(context.layer.size[keyPath: axis] * percent / 100 + offset, in: range)
    }
  }
}

extension ValueKind where Context == PresetContext, Value == [Double] {
  /// Added to a rectangle, whose sides may shrink.
  static let rectChange: Self = tuple(
    .measure(along: \.width), .measure(along: \.height), .measure(along: \.width), .measure(along: \.height))

  /// A list with one item for each kind.
  static func tuple(_ kinds: Kind<Double>...) -> Self {
    let items: Kind<[Node]> = Kind.unread(kinds[0].form).list(count: kinds.count...kinds.count)
    return Self(items.form) { node, context in
      try context.log.attemptEach(Array(zip(kinds, items.read(node, context)))) { try $0.read($1, context) }
    }
  }
}

extension ValueKind where Context == PresetContext, Value == Point {
  /// Where (1, 1) is the layer's bottom right corner.
  static let unitPoint: Self = Kind.tuple(.factor, .factor).map(Point.init(numbers:))
  static let offset: Self = Kind.tuple(.coordinate, .coordinate).map(Point.init(numbers:))

  /// Each coordinate may be a share of the context's size.
  static let point: Self = Kind.tuple(.measure(along: \.width), .measure(along: \.height)).map(Point.init(numbers:))
}

extension ValueKind where Context == PresetContext, Value == Size {
  static func size(_ range: ClosedRange<Double>) -> Self {
    Kind.tuple(.number(range, units: Unit.points), .number(range, units: Unit.points)).map(Size.init(numbers:))
  }
}

extension ValueKind where Context == PresetContext, Value == Rect {
  static let rect: Self = Kind.tuple(
    .measure(along: \.width), .measure(along: \.height), .measure(along: \.width, .lengths),
    .measure(along: \.height, .lengths)
  ).map(Rect.init(numbers:))
}

extension ValueKind where Context == PresetContext {
  /// The same, with percentages as shares of the parent's size.
  var inParent: Self {
    Self(form) { node, context in try read(node, context.with { $0.layer.size = context.parentSize }) }
  }
}
