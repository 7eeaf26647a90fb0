import ReelScene
import ReelSchema

/// The keys of all three spring models. Which of them are given picks the model.
struct SpringSettings: Sendable {
  var dampingRatio: Double?
  var bounce: Double?
  var mass: Double?
  var stiffness: Double?
  var damping: Double?
  var initialVelocity: Double = 0

  static let table: Keys<SpringSettings> = Keys(
    "a spring",
    [
      Key(
        "dampingRatio", \.dampingRatio, Kind.number(0.01...1000).optional,
        "UIKit's spring, fitted to `duration`; 1 does not overshoot."),
      Key(
        "bounce", \.bounce, Kind.number(-1...0.99).optional,
        "SwiftUI's spring: `duration` is perceptual, and it runs until it settles."),
      Key(
        "mass", \.mass, Kind.number(0.001...1_000_000).optional, default: "1",
        "Of `CASpringAnimation`, which runs until it settles."),
      Key("stiffness", \.stiffness, Kind.number(0.001...1_000_000).optional, default: "100", "Of `CASpringAnimation`."),
      Key("damping", \.damping, Kind.number(0.001...1_000_000).optional, default: "10", "Of `CASpringAnimation`."),
      Key(
        "initialVelocity", \.initialVelocity, .number(-1000...1000), default: "0",
        "In whole distances a second, towards the target."),
    ])

  static let kind: Kind<TimingCurve> = Kind(table.form) { node, context in
    let spring: SpringSettings = try table.read(node, from: SpringSettings(), context)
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
      throw node.problem("these keys belong to different springs; give \(choices)")
    }
  }
}
