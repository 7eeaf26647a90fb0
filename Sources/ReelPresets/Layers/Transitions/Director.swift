import ReelGraphics
import ReelScene
import ReelSchema

/// Places a transition's steps in time, one after another, and notes the touches.
final class Director {
  /// The whole states that a script moves between.
  struct Course {
    let lastState: Double
    /// The way in which a finger travels for a move forwards, in shares of the layer.
    let axis: Point

    static let presenting: Course = Course(lastState: 1, axis: Point(0, -1))

    static func paging(count: Int) -> Course { Course(lastState: Double(count - 1), axis: Point(-1, 0)) }
  }

  private let settings: TransitionSettings
  private let context: PresetContext
  private var touches: [Touch] = []
  private var lastEnd: Time = 0

  /// The context's layer is the transition's.
  init(_ settings: TransitionSettings, _ context: PresetContext) {
    self.settings = settings
    self.context = context
  }

  /// The script of all steps. `destination` gives the state that a step names, if it names one.
  func script(
    from initial: Double, along course: Course, destination: (inout MoveDraft, Node) throws -> Double?
  ) throws -> Script {
    var script = Script(initial: initial)
    try forEachStep { written, node in
      var move: MoveDraft = written
      let state: Double? = try destination(&move, node)
      try perform(move, to: state, on: &script, along: course, at: node)
    }
    return script
  }

  /// Reads each step and hands it to `body`, reporting the problems of all.
  func forEachStep(_ body: (MoveDraft, Node) throws -> Void) throws {
    _ = try context.log.attemptEach(settings.steps) { node in
      try body(settings.stepTable.read(node, from: MoveDraft(gesture: settings.gesture), context), node)
    }
  }

  /// When a step begins.
  func begin(of move: MoveDraft) -> Time { move.timing.begin(after: lastEnd) }

  /// Adds a move to the script. A drag that names no state goes to the next one, or else back.
  func perform(
    _ move: MoveDraft, to state: Double?, on script: inout Script, along course: Course, at node: Node
  ) throws {
    guard let distance = move.drag else {
      guard let state else { throw node.problem("a step needs the key 'to' or 'drag'") }
      if let stray = node["cancel"] { throw stray.problem("only a drag can be cancelled; give 'drag'") }
      return play(move, to: state, on: &script)
    }
    try node.refuse("timing", beside: "drag")
    let goesBack: Bool = distance < 0 || script.state >= course.lastState
    let target: Double = state ?? (goesBack ? script.state.rounded(.up) - 1 : script.state.rounded(.down) + 1)
    guard target >= 0 else {
      throw (node["drag"] ?? node).problem("this drag goes back, but there is nothing before the first")
    }
    drag(move, by: abs(distance), to: target, on: &script, axis: course.axis)
  }

  /// Puts the lowered transition into its layer, under the fingers. `scenes` are the user's layers in it.
  func finish(_ layer: inout Layer, with lowered: Layer, scenes: [Layer?], at node: Node) throws {
    let whole = Layer(frame: layer.bounds, sublayers: [lowered] + (settings.showsFinger ? touches.map(\.layer) : []))
    try layer.adopt(whole, alreadyCounted: scenes.reduce(0) { $0 + ($1?.treeCount ?? 0) }, at: node, context)
  }

  private func play(_ move: MoveDraft, to target: Double, on script: inout Script) {
    let step: ProgressStep = move.timing.step(
      to: target, after: lastEnd, duration: settings.duration, curve: settings.curve)
    if let point = move.touch { touches.append(Touch(at: point, begin: step.begin)) }
    lastEnd = script.play(step)
  }

  private func drag(_ move: MoveDraft, by distance: Double, to target: Double, on script: inout Script, axis: Point) {
    let step: ProgressStep = move.timing.step(to: target, after: lastEnd, duration: 1, curve: .eased(.linear))
    let size: Size = context.layer.size
    let heading: Point = axis * (target < script.state ? -1 : 1)
    let start: Point = move.touch ?? size.point(at: Point(0.5, 0.5) - heading * min(0.4, distance / 2))
    touches.append(
      Touch(at: start, travel: size.point(at: heading * distance), begin: step.begin, duration: step.duration))
    lastEnd = script.drag(step, distance: distance, gesture: move.gesture, transitionTime: settings.duration)
  }
}
