import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension Reel {
  /// Points, a percentage of some size, or both, as in `.percent(100) - 40`.
  public struct Length: Hashable, Sendable, ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
    /// The share of some size, from 0 to 100; nil for none.
    public private(set) var percent: Double?
    /// The points, or those that are added to the share.
    public private(set) var points: Double = 0
    fileprivate var isAuto: Bool = false

    /// As a width or a height, the one that the layer's content has.
    public static let auto: Length = Length(percent: nil, isAuto: true)

    private init(percent: Double?, isAuto: Bool = false) {
      self.percent = percent
      self.isAuto = isAuto
    }

    /// Creates a length in points.
    public init(floatLiteral points: Double) { self.points = points }

    /// Creates a length in points.
    public init(integerLiteral points: Int) { self.points = Double(points) }

    /// A length in points.
    public static func points(_ points: Double) -> Length { Length(floatLiteral: points) }

    /// A share of the layer's own size, or in a frame or a position, of its parent's.
    public static func percent(_ percent: Double) -> Length { Length(percent: percent) }

    /// Adds points to a length.
    public static func + (length: Length, points: Double) -> Length {
      var sum: Length = length
      sum.points += points
      return sum
    }

    /// Takes points from a length.
    public static func - (length: Length, points: Double) -> Length { length + -points }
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

extension ValueType<Reel.Length, Double?> {
  /// A width or a height, which lowers to nil where it is `auto`.
  static func side(along axis: KeyPath<Size, Double> & Sendable) -> Self {
    let length: ValueType<Reel.Length, Double> = .measure(along: axis, .lengths)
    return Self(.oneOf([length.form, .choice(["auto"])])) { node, context in
      try node.saysAuto ? .auto : length.decode(node, context)
    } lower: { side, context in
      try side.isAuto ? nil : length.lower(side, context)
    }
  }
}

extension Node {
  var saysAuto: Bool { text.map { $0.utf8.count == 4 && $0.lowercased() == "auto" } ?? false }
}
