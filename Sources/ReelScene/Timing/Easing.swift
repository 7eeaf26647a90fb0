import ReelGraphics

/// Turns the share of a duration that has passed into the share of the way that is done.
package enum Easing: Hashable, Sendable {
  case linear
  case cubic(Point, Point)
  case steps(Int)

  /// The spring's motion over that many seconds, landing on the target at their end.
  case spring(Spring, seconds: Double)

  /// A frame that falls exactly on a step must not miss it through rounding.
  private static let stepTolerance: Double = 1e-9

  private static let maxSolverSteps: Int = 60
  private static let solverTolerance: Double = 1e-15

  // The control points of `CAMediaTimingFunction`'s named curves.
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
      return Cubic(.zero, first, second, Point(1, 1)).point(at: Self.parameter(atX: fraction, first.x, second.x)).y
    case .steps(let count):
      return (fraction * Double(count) + Self.stepTolerance).rounded(.down) / Double(count)
    case .spring(let spring, let seconds):
      return spring.progress(after: fraction * seconds)
    }
  }

  /// By Newton's method, which gives way to bisection wherever it would leave the range that is still open.
  private static func parameter(atX x: Double, _ first: Double, _ second: Double) -> Double {
    let (cubic, square, linear): (Double, Double, Double) = (
      1 + 3 * (first - second), 3 * (second - 2 * first), 3 * first
    )
    var (low, high, t): (Double, Double, Double) = (0, 1, x)
    for _ in 0..<maxSolverSteps {
      let excess: Double = ((cubic * t + square) * t + linear) * t - x
      if abs(excess) < solverTolerance { break }
      if excess < 0 { low = t } else { high = t }
      let next: Double = t - excess / ((3 * cubic * t + 2 * square) * t + linear)
      t = next > low && next < high ? next : (low + high) / 2
    }
    return t
  }
}

/// A timing as it is asked for. Some springs need a duration, and others decide it.
package enum TimingCurve: Hashable, Sendable {
  case eased(Easing)

  /// UIKit's spring, which is fitted to the duration.
  case fittedSpring(dampingRatio: Double, initialVelocity: Double)

  /// Core Animation's spring, which runs until it settles.
  case physicalSpring(Spring)

  /// SwiftUI's spring, whose duration is perceptual. It too runs until it settles.
  case perceptualSpring(bounce: Double, initialVelocity: Double)

  /// The easing, and how long it really runs.
  package func resolved(for duration: Time) -> (easing: Easing, duration: Time) {
    switch self {
    case .eased(let easing):
      return (easing, duration)
    case .physicalSpring(let spring):
      return (.spring(spring, seconds: spring.settlingTime), Time(approximating: spring.settlingTime))
    case _ where duration == 0:
      return (.linear, 0)
    case .fittedSpring(let ratio, let velocity):
      let spring = Spring(settlingIn: duration.value, dampingRatio: ratio, initialVelocity: velocity)
      return (.spring(spring, seconds: duration.value), duration)
    case .perceptualSpring(let bounce, let velocity):
      let spring = Spring(frequency: 2 * .pi / duration.value, dampingRatio: 1 - bounce, initialVelocity: velocity)
      return TimingCurve.physicalSpring(spring).resolved(for: duration)
    }
  }
}
