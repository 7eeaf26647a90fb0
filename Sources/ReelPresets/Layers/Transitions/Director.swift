import ReelGraphics
import ReelScene
import ReelSchema

/// The keys that all transitions share. It places their steps in time, one after another, and notes the touches.
struct Director: Sendable {
  /// The way in which a finger travels for a move forwards, in shares of the layer.
  static let upwards: Point = Point(0, -1)
  static let leftwards: Point = Point(-1, 0)

  /// UIKit's usual spring for presenting.
  static let springy: Director = Director(
    duration: Time(1, over: 2), curve: .fittedSpring(dampingRatio: 1, initialVelocity: 0.5))
  static let eased: Director = Director(duration: 1, curve: .eased(.easeInEaseOut))

  private var duration: Time
  private var curve: TimingCurve
  private var gesture: Script.Gesture = Script.Gesture()
  private var showsFinger: Bool = false
  private var steps: [Node] = []
  private var touches: [Touch] = []
  private var lastEnd: Time = 0

  func keys(steps table: Keys<MoveDraft>) -> [Key<Director>] {
    let timing: String =
      curve == Self.eased.curve ? "easeInEaseOut" : "{spring: {dampingRatio: 1, initialVelocity: 0.5}}"
    return [
      Key("progress", \.steps, Kind.unread(table.form).list(), "The steps, played or dragged."),
      Key("duration", \.duration, .duration, default: duration.value.plain, "Of a step that gives none."),
      Key("timing", \.curve, .timing, default: timing, "Of a step that gives none."),
      Key("finger", \.showsFinger, .boolean, default: "false", "Shows a dot for each drag and tap."),
    ] + Script.Gesture.keys.map { $0.inside(\.gesture) }
  }

  /// Reads each step and hands it to `perform`, reporting the problems of all.
  mutating func forEachStep(
    table: Keys<MoveDraft>, _ context: PresetContext, perform: (inout Director, MoveDraft, Node) throws -> Void
  ) throws {
    var isSound: Bool = true
    for node in steps {
      let done: Void? = context.log.attempt {
        try perform(&self, table.read(node, from: MoveDraft(gesture: gesture), context), node)
      }
      isSound = isSound && done != nil
    }
    guard isSound else { throw AlreadyReported() }
  }

  /// When a step begins.
  func begin(of move: MoveDraft) -> Time { (move.timing.at ?? lastEnd) + move.timing.delay }

  /// Adds a move between the whole states up to `last`. A drag that names no state goes to the next one, or else back.
  mutating func perform(
    _ move: MoveDraft, to named: Double?, last: Int, on script: inout Script, axis: Point, in size: Size, at node: Node
  ) throws {
    var timing: StepDraft = move.timing
    timing.at = begin(of: move)
    timing.delay = 0
    guard let drag = move.drag else {
      guard let named else { throw node.problem("a step needs the key 'to' or 'drag'") }
      if let stray = node["cancel"] { throw stray.problem("only a drag can be cancelled; give 'drag'") }
      timing.target = named
      lastEnd = script.play(timing.step(after: nil, duration: duration, curve: curve))
      if let point = move.touch { touches.append(Touch(at: point, begin: timing.at ?? 0)) }
      return
    }
    try node.refuse("timing", beside: "drag")
    let goesBack: Bool = drag < 0 || script.state >= Double(last)
    timing.target = named ?? (goesBack ? script.state.rounded(.up) - 1 : script.state.rounded(.down) + 1)
    guard timing.target >= 0 else {
      throw (node["drag"] ?? node).problem("this drag goes back, but there is nothing before the first")
    }
    let step: ProgressStep = timing.step(after: nil, duration: 1, curve: .eased(.linear))
    let heading: Point = axis * (step.target < script.state ? -1 : 1)
    let start: Point = move.touch ?? size.point(at: Point(0.5, 0.5) - heading * min(0.4, abs(drag) / 2))
    touches.append(
      Touch(at: start, travel: size.point(at: heading * abs(drag)), begin: step.begin, duration: step.duration))
    lastEnd = script.drag(step, distance: abs(drag), gesture: move.gesture, transitionTime: duration)
  }

  /// Puts the lowered transition into its layer, under the fingers.
  func finish(_ layer: inout Layer, with lowered: Layer, scenes: [Layer?], at node: Node, _ context: PresetContext)
    throws
  {
    let whole = Layer(frame: layer.bounds, sublayers: [lowered] + (showsFinger ? touches.map(\.layer) : []))
    try layer.adopt(whole, alreadyCounted: scenes.reduce(0) { $0 + ($1?.treeCount ?? 0) }, at: node, context)
  }
}

extension Node {
  /// The page or tab that this names, by its number from 0 or by its name.
  func index(among names: [String?], noun: String, isWhole: Bool = true) throws -> Double {
    let word: String = try text(expecting: "a \(noun)'s number")
    guard let number = Double(typed: word) else {
      guard let index = names.firstIndex(of: word) else {
        throw problem(Spelling.unknown(noun, word, among: names.compactMap { $0 }))
      }
      return Double(index)
    }
    guard (0...Double(names.count - 1)).contains(number), !isWhole || number == number.rounded() else {
      throw problem("there is no \(noun) \(word.printable); the \(noun)s are numbered from 0 to \(names.count - 1)")
    }
    return number
  }
}

extension Form {
  /// A page or tab.
  static let index: Form = .oneOf([.number(0...100_000), .text])
}
