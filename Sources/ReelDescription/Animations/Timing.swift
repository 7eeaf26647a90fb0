import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension Reel {
  /// The pace of an animation or a step.
  public struct Timing: Equatable, Sendable {
    fileprivate enum Storage: Equatable, Sendable {
      case named(Easing)
      case cubic([Double])
      case steps(Int)
      case spring(SpringKeys)
    }

    fileprivate let storage: Storage

    /// An even pace.
    public static let linear: Timing = Timing(storage: .named(.linear))
    /// Starts slowly.
    public static let easeIn: Timing = Timing(storage: .named(.easeIn))
    /// Ends slowly.
    public static let easeOut: Timing = Timing(storage: .named(.easeOut))
    /// Starts and ends slowly.
    public static let easeInEaseOut: Timing = Timing(storage: .named(.easeInEaseOut))
    /// Core Animation's default, which CSS calls `ease`.
    public static let `default`: Timing = Timing(storage: .named(.systemDefault))

    /// SwiftUI's spring that does not overshoot.
    public static let smooth: Timing = .spring(bounce: 0)
    /// SwiftUI's spring with a little bounce.
    public static let snappy: Timing = .spring(bounce: 0.15)
    /// SwiftUI's spring with more bounce.
    public static let bouncy: Timing = .spring(bounce: 0.3)

    /// A cubic Bézier curve from (0, 0) to (1, 1), by its two control points.
    public static func cubicBezier(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double) -> Timing {
      Timing(storage: .cubic([x1, y1, x2, y2]))
    }

    /// This many even jumps.
    public static func steps(_ count: Int) -> Timing { Timing(storage: .steps(count)) }

    /// UIKit's spring, fitted to the duration. A ratio below 1 overshoots.
    public static func spring(dampingRatio: Double, initialVelocity: Double = 0) -> Timing {
      Timing(storage: .spring(SpringKeys(dampingRatio: dampingRatio, initialVelocity: initialVelocity)))
    }

    /// SwiftUI's spring: the duration is perceptual, and it runs until it settles.
    public static func spring(bounce: Double, initialVelocity: Double = 0) -> Timing {
      Timing(storage: .spring(SpringKeys(bounce: bounce, initialVelocity: initialVelocity)))
    }

    /// `CASpringAnimation`'s spring, which runs until it settles.
    public static func spring(mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0)
      -> Timing
    {
      Timing(
        storage: .spring(
          SpringKeys(mass: mass, stiffness: stiffness, damping: damping, initialVelocity: initialVelocity)))
    }
  }
}

/// Core Animation's names, those that SwiftUI and CSS have for the same curves, and SwiftUI's springs.
private let namedTimings: Vocabulary<Reel.Timing> = Vocabulary([
  ("linear", .linear), ("easeIn", .easeIn), ("easeOut", .easeOut), ("easeInEaseOut", .easeInEaseOut),
  ("default", .default), ("easeInOut", .easeInEaseOut), ("ease", .default),
  ("smooth", .smooth), ("snappy", .snappy), ("bouncy", .bouncy), ("spring", .smooth),
])

/// Of a cubic curve's control points: time stays inside the pass, and progress may overshoot.
private let controlRanges: [ClosedRange<Double>] = [0...1, -100...100, 0...1, -100...100]
private let stepCount: ValueType<Int, Int> = .integer(1...1_000_000)

private let springFields: FieldTable<SpringKeys, TimingCurve> = FieldTable(
  "a timing", blank: SpringKeys(),
  [
    Field(
      "spring", \.self, .spring, into: \.self, isRequired: true,
      help: "A spring, by the keys of one of its three models.")
  ])

extension Reel.Timing: Spellable {
  package var spelling: String? {
    guard case .spring(let keys) = storage, let ratio = keys.dampingRatio else {
      return namedTimings.names.first { namedTimings[$0] == self }
    }
    return "{spring: {dampingRatio: \(ratio.plain), initialVelocity: \(keys.initialVelocity.plain)}}"
  }

  static var forms: [Form] {
    [.choice(namedTimings.names), .text, .list(.number(controlRanges[1]), count: 4...4), springFields.form]
  }

  fileprivate init(cubic numbers: [Node], at node: Node) throws {
    guard numbers.count == 4 else { throw node.mismatch(expecting: "the four numbers of a cubic curve") }
    storage = .cubic(try zip(numbers, controlRanges).map { try $0.number(in: $1) })
  }
}

extension ValueType<Reel.Timing, TimingCurve> {
  static let timing: Self = Self(.named("timing")) { node, context in
    if let items = node.items { return try Reel.Timing(cubic: items, at: node) }
    if node.entries != nil {
      return Reel.Timing(storage: .spring(try springFields.decode(node, context)))
    }
    switch node.call {
    case ("cubicbezier", let arguments)?:
      return try Reel.Timing(cubic: arguments, at: node)
    case ("steps", let arguments)?:
      guard arguments.count == 1 else { throw node.mismatch(expecting: "one number of steps, as in steps(4)") }
      return .steps(try stepCount.decode(arguments[0], context))
    case (let name, _)?:
      throw node.problem(Spelling.unknown("timing function", name, among: ["cubic-bezier", "steps"]))
    case nil:
      return try namedTimings.value(named: node, noun: "timing")
    }
  } lower: { timing, context in
    switch timing.storage {
    case .named(let easing): return .eased(easing)
    case .steps(let count): return .eased(.steps(try stepCount.lower(count, context)))
    case .spring(let keys): return try springFields.lower(keys, onto: .eased(.linear), context)
    case .cubic(let written):
      let numbers: [Double] = try zip(written, controlRanges).map { try context.checked($0, in: $1) }
      return .eased(.cubic(Point(numbers[0], numbers[1]), Point(numbers[2], numbers[3])))
    }
  }
}
