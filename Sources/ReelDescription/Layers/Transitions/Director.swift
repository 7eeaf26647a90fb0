import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

/// Places a transition's moves in time, one after another, and notes the touches.
final class Director {
  /// The whole states that a script moves between.
  struct Course {
    let lastState: Double
    /// The way in which a finger travels for a move forwards, in shares of the layer.
    let axis: Point

    static let presenting: Course = Course(lastState: 1, axis: Point(0, -1))

    static func paging(count: Int) -> Course { Course(lastState: Double(count - 1), axis: Point(-1, 0)) }
  }

  /// A move as it was written and as it was lowered, with its context.
  struct Cue {
    let written: Reel.Move
    var move: MoveDraft
    let context: Lowering
  }

  /// A drag starts at most this share of the layer from its centre, which keeps the finger on the screen.
  private static let furthestStart: Double = 0.4

  private let settings: TransitionSettings
  private let fields: FieldTable<Reel.Move, MoveDraft>
  private let context: Lowering
  private var touches: [Touch] = []
  private var lastEnd: Time = 0

  /// The context is the transition's layer's.
  init(_ settings: TransitionSettings, moves fields: FieldTable<Reel.Move, MoveDraft>, _ context: Lowering) {
    self.settings = settings
    self.fields = fields
    self.context = context
  }

  /// The script of all moves. `state` gives the state that a move's `to` names.
  func script(
    from initial: Double, along course: Course, state: (Reel.Destination, inout MoveDraft, Lowering) throws -> Double
  ) throws -> Script {
    var script = Script(initial: initial)
    try forEachCue { given in
      guard given.written.present == nil, !given.written.dismisses else {
        throw given.context.problem("only a gallery presents and dismisses; give 'to'")
      }
      var cue: Cue = given
      let target: Double? = try given.written.to.map { try state($0, &cue.move, given.context["to"]) }
      try perform(cue, to: target, on: &script, along: course)
    }
    return script
  }

  /// Lowers each move and hands it to `body`, reporting the problems of all.
  func forEachCue(_ body: (Cue) throws -> Void) throws {
    _ = try context.log.attemptEach(Array(settings.moves.enumerated())) { index, written in
      let inner: Lowering = context["progress"][index]
      let move: MoveDraft = try fields.lower(
        written, onto: MoveDraft(gesture: settings.gesture), origin: written.origin, inner)
      try body(Cue(written: written, move: move, context: inner))
    }
  }

  /// When a move begins.
  func begin(of move: MoveDraft) -> Time { move.timing.begin(after: lastEnd) }

  /// Adds a move to the script. A drag that names no state goes to the next one, or else back.
  func perform(_ cue: Cue, to state: Double?, on script: inout Script, along course: Course) throws {
    guard let distance = cue.move.drag else {
      guard let state else { throw cue.context.problem("a step needs the key 'to' or 'drag'") }
      if cue.written.isCancelled { throw cue.context["cancel"].problem("only a drag can be cancelled; give 'drag'") }
      return play(cue.move, to: state, on: &script)
    }
    try cue.context.place.refuse(["timing": cue.written.timing != nil], beside: "drag")
    let goesBack: Bool = distance < 0 || script.state >= course.lastState
    let target: Double = state ?? (goesBack ? script.state.rounded(.up) - 1 : script.state.rounded(.down) + 1)
    guard target >= 0 else {
      throw cue.context["drag"].problem("this drag goes back, but there is nothing before the first")
    }
    drag(cue.move, by: abs(distance), to: target, on: &script, axis: course.axis)
  }

  /// Puts the lowered transition into its layer, under the fingers. `scenes` are the user's layers in it.
  func finish(_ layer: inout Layer, with lowered: Layer, scenes: [Layer?]) throws {
    let whole = Layer(frame: layer.bounds, sublayers: [lowered] + (settings.showsFinger ? touches.map(\.layer) : []))
    try layer.adopt(whole, alreadyCounted: scenes.reduce(0) { $0 + ($1?.treeCount ?? 0) }, context)
  }

  private func play(_ move: MoveDraft, to target: Double, on script: inout Script) {
    let step: ProgressStep = move.timing.step(
      to: target, after: lastEnd, duration: settings.duration, curve: settings.curve)
    if let point = move.touch { touches.append(Touch(at: point, begin: step.begin)) }
    lastEnd = script.play(step)
  }

  private func drag(_ move: MoveDraft, by distance: Double, to target: Double, on script: inout Script, axis: Point) {
    let step: ProgressStep = move.timing.step(to: target, after: lastEnd, duration: 1, curve: .eased(.linear))
    let size: Size = context.size
    let heading: Point = axis * (target < script.state ? -1 : 1)
    let start: Point = move.touch ?? size.point(at: Point(0.5, 0.5) - heading * min(Self.furthestStart, distance / 2))
    touches.append(
      Touch(at: start, travel: size.point(at: heading * distance), begin: step.begin, duration: step.duration))
    lastEnd = script.drag(step, distance: distance, gesture: move.gesture, transitionTime: settings.duration)
  }
}
