import ReelGraphics

/// Turns the share of a duration that has passed into the share of the way that is done.
package enum Easing: Hashable, Sendable {
  case linear
  case cubic(Point, Point)
  case steps(Int)

  /// The spring's motion over that many seconds, landing on the target at their end.
  case spring(Spring, seconds: Double)

  package static let easeIn: Easing = .cubic(Point(0.42, 0), Point(1, 1))
  package static let easeOut: Easing = .cubic(Point(0, 0), Point(0.58, 1))
  package static let easeInEaseOut: Easing = .cubic(Point(0.42, 0), Point(0.58, 1))
  package static let systemDefault: Easing = .cubic(Point(0.25, 0.1), Point(0.25, 1))

  package func progress(at fraction: Double) -> Double {
    guard fraction > 0, fraction < 1 else { return fraction }
    switch self {
    case .linear:
      return fraction
    case .cubic(let first, let second):
      let curve = Cubic(.zero, first, second, Point(1, 1))
      return curve.point(at: Maths.lastValue(in: 0...1) { curve.point(at: $0).x <= fraction }).y
    case .steps(let count):
      // A frame that falls exactly on a step must not miss it through rounding.
      return (fraction * Double(count) + 1e-9).rounded(.down) / Double(count)
    case .spring(let spring, let seconds):
      return spring.progress(after: fraction * seconds)
    }
  }
}
