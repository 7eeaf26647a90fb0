import ReelGraphics
import ReelScene

/// A value that keyframes can change.
protocol Keyable: Sendable {
  init(_ json: JSONValue) throws

  /// `shares` has one for each dimension; a value with other parts takes the first.
  func blended(with other: Self, by shares: SIMD4<Double>) -> Self
}

/// A property: one value, or keyframes. Its times are frames.
struct Track<Value: Keyable>: Sendable {
  /// From one keyframe to the next.
  struct Span: Sendable {
    let start: Double
    let end: Double
    var first: Value
    var last: Value

    /// One for all dimensions, or one for each; none where the value holds.
    let easings: [Easing]

    /// The curve that a point follows. The easing gives the share of its length.
    let route: Measured<Cubic>?
  }

  private(set) var initial: Value
  private(set) var spans: [Span]

  init(_ initial: Value, spans: [Span] = []) {
    self.initial = initial
    self.spans = spans
  }

  var isStill: Bool { spans.isEmpty }

  /// Each value that a keyframe has.
  var stops: [Value] { [initial] + spans.flatMap { [$0.first, $0.last] } }

  func value(at frame: Double) -> Value {
    guard let (span, fraction) = span(at: frame) else { return initial }
    guard fraction < 1 else { return span.last }
    guard let easing = span.easings.first else { return span.first }
    var shares = SIMD4<Double>(repeating: easing.progress(at: fraction))
    if let point = span.route?.point(atShare: shares.x), let vector = Vector(point.x, point.y) as? Value {
      return vector
    }
    for (dimension, own) in span.easings.prefix(4).enumerated().dropFirst() {
      shares[dimension] = own.progress(at: fraction)
    }
    return span.first.blended(with: span.last, by: shares)
  }

  func map(_ change: (Value) -> Value) -> Track {
    var changed = Track(change(initial), spans: spans)
    for index in spans.indices {
      (changed.spans[index].first, changed.spans[index].last) = (change(spans[index].first), change(spans[index].last))
    }
    return changed
  }

  /// Nil before the first keyframe.
  private func span(at frame: Double) -> (Span, Double)? {
    let count: Int = spans.partitionPoint { $0.start > frame }
    guard count > 0 else { return nil }
    let span: Span = spans[count - 1]
    return (span, frame < span.end ? (frame - span.start) / (span.end - span.start) : 1)
  }
}

/// Up to four numbers: a scalar, a point or a colour.
struct Vector: Keyable {
  let parts: SIMD4<Double>

  init(_ parts: SIMD4<Double>) {
    self.parts = parts
  }

  init(_ x: Double, _ y: Double = 0) { self.init(SIMD4(x, y, 0, 1)) }

  init(_ color: Color) { self.init(SIMD4(color.red, color.green, color.blue, color.alpha)) }

  /// What a list leaves out is 0, but a bare number stands for both of a pair.
  init(_ json: JSONValue) throws {
    let numbers: [Double] = try json.numbers()
    var parts = SIMD4<Double>(0, json.number == nil ? 0 : numbers[0], 0, 1)
    for (index, number) in numbers.prefix(4).enumerated() { parts[index] = number }
    self.parts = parts
  }

  var point: Point { Point(parts.x, parts.y) }
  var color: Color { Color(red: parts.x, green: parts.y, blue: parts.z, alpha: parts.w.clamped(to: 0...1)) }

  func blended(with other: Vector, by shares: SIMD4<Double>) -> Vector {
    Vector(parts + (other.parts - parts) * shares)
  }
}

extension Track<Vector> {
  func number(at frame: Double) -> Double { value(at: frame).parts.x }

  func point(at frame: Double) -> Point { value(at: frame).point }

  /// A percentage, as a share from 0 to 1.
  func share(at frame: Double) -> Double { (number(at: frame) / 100).clamped(to: 0...1) }
}

extension Measured<Cubic> {
  /// An easing that overshoots carries it on past an end, in the direction that it has there.
  fileprivate func point(atShare share: Double) -> Point {
    guard share < 0 || share > 1 else { return point(at: share * length) }
    let (end, near): (Double, Double) = share < 0 ? (0, 0.01) : (1, 0.99)
    return point(at: end * length).blended(with: point(at: near * length), by: (share - end) / (near - end))
  }
}
