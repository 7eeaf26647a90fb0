import ReelGraphics

/// A damped spring in closed form. As in Core Animation, an overdamped one moves as if critically damped.
package struct Spring: Hashable, Sendable {
  /// A spring has settled when it can stray no further than this share of the distance, as in UIKit.
  private static let tolerance: Double = 0.001

  /// A search begins where the motion has decayed by e to this power, and so is surely within the tolerance.
  private static let settledExponent: Double = 60

  /// It walks back in tenths of a power of e, so that it finds the largest of several roots.
  private static let searchSteps: Int = 600

  /// Where it finds no root, it takes the exponent 10, which is near the 9.2 of a critically damped spring at rest.
  private static let fallbackDivisor: Double = 6

  /// In radians a second, without damping.
  package let frequency: Double
  private let dampingRatio: Double

  /// In whole distances a second, towards the target.
  private let initialVelocity: Double

  package init(frequency: Double, dampingRatio: Double, initialVelocity: Double) {
    self.frequency = frequency
    self.dampingRatio = min(dampingRatio, 1)
    self.initialVelocity = initialVelocity
  }

  package init(mass: Double, stiffness: Double, damping: Double, initialVelocity: Double) {
    self.init(
      frequency: (stiffness / mass).squareRoot(), dampingRatio: damping / (2 * (stiffness * mass).squareRoot()),
      initialVelocity: initialVelocity)
  }

  /// UIKit's fit: the stiffest spring whose residual at `seconds` is the tolerance.
  package init(settlingIn seconds: Double, dampingRatio: Double, initialVelocity: Double) {
    func spring(_ frequency: Double) -> Spring {
      Spring(frequency: frequency, dampingRatio: dampingRatio, initialVelocity: initialVelocity)
    }
    let stiffest: Double = Self.settledExponent / (min(dampingRatio, 1) * seconds)
    self = spring(Self.largestRoot(below: stiffest) { spring($0).residual(after: seconds) - Self.tolerance })
  }

  package var settlingTime: Double {
    guard dampingRatio < 1 else {
      return Self.largestRoot(below: Self.settledExponent / frequency) { abs(residual(after: $0)) - Self.tolerance }
    }
    return Maths.logarithm((1 + abs(sineWeight)) / Self.tolerance) / decay
  }

  package func progress(after seconds: Double) -> Double {
    guard dampingRatio < 1 else { return 1 - residual(after: seconds) }
    let phase: Point = Maths.direction(degrees: dampedFrequency * seconds * 180 / .pi)
    return 1 - Maths.exponential(-decay * seconds) * (phase.x + sineWeight * phase.y)
  }

  private var decay: Double { dampingRatio * frequency }
  private var dampedFrequency: Double { frequency * (1 - dampingRatio * dampingRatio).squareRoot() }
  private var sineWeight: Double { (decay - initialVelocity) / dampedFrequency }

  /// The measure of what is still to go that UIKit fits.
  private func residual(after seconds: Double) -> Double {
    let amplitude: Double = dampingRatio < 1 ? abs(sineWeight) : 1 + (frequency - initialVelocity) * seconds
    return amplitude * Maths.exponential(-decay * seconds)
  }

  /// Walks down from `limit`, where `excess` is negative, to the first place where it is not, and bisects there.
  private static func largestRoot(below limit: Double, of excess: (Double) -> Double) -> Double {
    let step: Double = limit / Double(searchSteps)
    guard let index = (1..<searchSteps).last(where: { excess(Double($0) * step) >= 0 }) else {
      return limit / fallbackDivisor
    }
    return Maths.lastValue(in: Double(index) * step...Double(index + 1) * step) { excess($0) >= 0 }
  }
}
