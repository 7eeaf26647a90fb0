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
