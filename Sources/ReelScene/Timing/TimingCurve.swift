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
