import ReelKeys
import ReelScene
import ReelSchema

/// The keys of all three spring models. Which of them are given picks the model.
struct SpringKeys: Equatable, Sendable {
  var dampingRatio: Double?
  var bounce: Double?
  var mass: Double?
  var stiffness: Double?
  var damping: Double?
  var initialVelocity: Double = 0

  private static let constant: ValueType<Double, Double> = .number(0.001...1_000_000)

  fileprivate static let fields: FieldTable<Self, Self> = FieldTable(
    "a spring", blank: Self(),
    [
      Field(
        "dampingRatio", \.dampingRatio, .number(0.01...1000), into: \.dampingRatio,
        help: "UIKit's spring, fitted to `duration`; 1 does not overshoot."),
      Field(
        "bounce", \.bounce, .number(-1...0.99), into: \.bounce,
        help: "SwiftUI's spring: `duration` is perceptual, and it runs until it settles."),
      Field(
        "mass", \.mass, constant, into: \.mass,
        help: "Of `CASpringAnimation`, which runs until it settles. By default, 1."),
      Field("stiffness", \.stiffness, constant, into: \.stiffness, help: "Of `CASpringAnimation`. By default, 100."),
      Field("damping", \.damping, constant, into: \.damping, help: "Of `CASpringAnimation`. By default, 10."),
      Field(
        "initialVelocity", \.initialVelocity, .number(-1000...1000), into: \.initialVelocity,
        help: "In whole distances a second, towards the target."),
    ])
}

extension ValueType<SpringKeys, TimingCurve> {
  static let spring: Self = SpringKeys.fields.type(onto: SpringKeys()).then { spring, context in
    switch (spring.dampingRatio, spring.bounce, spring.mass ?? spring.stiffness ?? spring.damping) {
    case (let ratio?, nil, nil):
      return .fittedSpring(dampingRatio: ratio, initialVelocity: spring.initialVelocity)
    case (nil, let bounce?, nil):
      return .perceptualSpring(bounce: bounce, initialVelocity: spring.initialVelocity)
    case (nil, nil, _):
      return .physicalSpring(
        Spring(
          mass: spring.mass ?? 1, stiffness: spring.stiffness ?? 100, damping: spring.damping ?? 10,
          initialVelocity: spring.initialVelocity))
    default:
      let choices: String = "'dampingRatio', or 'bounce', or 'mass', 'stiffness' and 'damping'"
      throw context.problem("these keys belong to different springs; give \(choices)")
    }
  }
}
