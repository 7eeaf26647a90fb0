import ReelGraphics
import ReelScene
import ReelSchema

extension ValueKind where Context == PresetContext, Value == TimingCurve {
  static let timing: Self = Self(.named("timing")) { node, context in
    if let items = node.items { return .eased(try .cubic(items, at: node)) }
    if node.entries != nil { return try TimingCurve.springTable.read(node, from: .eased(.linear), context) }
    switch node.call {
    case ("cubicbezier", let arguments)?:
      return .eased(try .cubic(arguments, at: node))
    case ("steps", let arguments)?:
      guard arguments.count == 1 else { throw node.mismatch(expecting: "one number of steps, as in steps(4)") }
      return .eased(.steps(try Kind.integer(1...1_000_000).read(arguments[0], context)))
    case (let name, _)?:
      throw node.problem(Spelling.unknown("timing function", name, among: ["cubic-bezier", "steps"]))
    case nil:
      return .eased(try Easing.named.value(named: node, noun: "timing"))
    }
  }
}

extension Easing {
  /// Core Animation's names, and then those that SwiftUI and CSS have for the same curves.
  static let named: Vocabulary<Easing> = Vocabulary([
    ("linear", .linear), ("easeIn", .easeIn), ("easeOut", .easeOut), ("easeInEaseOut", .easeInEaseOut),
    ("default", .systemDefault), ("easeInOut", .easeInEaseOut), ("ease", .systemDefault),
  ])

  fileprivate static func cubic(_ numbers: [Node], at node: Node) throws -> Easing {
    guard numbers.count == 4 else { throw node.mismatch(expecting: "the four numbers of a cubic curve") }
    func point(_ index: Int) throws -> Point {
      try Point(numbers[index].number(in: 0...1), numbers[index + 1].number(in: -100...100))
    }
    return try .cubic(point(0), point(2))
  }
}

extension TimingCurve {
  static let springTable: Keys<TimingCurve> = Keys(
    "a timing",
    [
      Key("spring", SpringSettings.kind, isRequired: true, "A spring, by the keys of one of its three models.") {
        $0 = $1
      }
    ])
}

/// The keys of all three spring models. Which of them are given picks the model.
private struct SpringSettings: Sendable {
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
      throw node.problem(
        "these keys belong to different springs; give 'dampingRatio', or 'bounce', or 'mass', 'stiffness' and 'damping'"
      )
    }
  }
}
