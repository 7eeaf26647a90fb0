import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension Reel {
  /// A camera over a layer's content and sublayers. An array literal is its steps.
  public struct Zoom: Configurable, ExpressibleByArrayLiteral {
    /// One move of the camera.
    public struct Step: Configurable {
      /// When it begins.
      public var at: Time
      /// The rectangle that is fitted into the bounds and centred, or `all`.
      public var to: Frame?
      /// The id of the sublayer whose coordinates those are.
      public var layerID: String?
      /// How long it takes.
      public var duration: Time = 0.8
      /// Its pace.
      public var timing: Timing = .easeInEaseOut

      /// Creates a step.
      public init(at: Time, to: Frame?, in layerID: String? = nil) {
        self.at = at
        self.to = to
        self.layerID = layerID
      }
    }

    /// The moves of the camera.
    public var steps: [Step]
    /// The id of the sublayer whose coordinates a step has, unless it names its own.
    public var layerID: String?

    /// Creates a zoom.
    public init(_ steps: [Step], in layerID: String? = nil) {
      self.steps = steps
      self.layerID = layerID
    }

    /// Creates a zoom.
    public init(arrayLiteral steps: Step...) { self.init(steps) }
  }
}

/// A step whose rectangle waits for the layer in whose coordinates it is.
struct ZoomStepDraft {
  fileprivate var step: Camera.Step = Camera.Step()
  fileprivate var target: Deferred<Rect?>?
  fileprivate var owner: (id: String, context: Lowering)?

  /// In the coordinates of `layer`, which has all its sublayers.
  func step(in layer: Layer) throws -> Camera.Step {
    var space: (size: Size, transform: Transform) = (layer.size, .identity)
    if let (id, context) = owner, id != layer.name {
      guard let found = layer.descendant(named: id, at: step.begin + step.duration) else {
        throw context.problem(Spelling.unknown("sublayer", id, among: Set(layer.descendantNames).sorted()))
      }
      space = found
    }
    var result: Camera.Step = step
    result.target = try target?.lower { $0.size = space.size }.map(space.transform.bounds)
    if let target, result.target?.isEmpty == true { throw target.context.problem("there is no area here to zoom to") }
    return result
  }
}

extension ValueType<Reel.Zoom, [ZoomStepDraft]> {
  private typealias Owner = (id: String, context: Lowering)
  private typealias Draft = (steps: [ZoomStepDraft], owner: Owner?)

  private static let owner: ValueType<String, Owner> = ValueType<String, String>.text.then { ($0, $1) }

  private static let target: ValueType<Reel.Frame?, Rect?> = ValueType<Reel.Frame?, Rect?>(
    .oneOf([ValueType<Reel.Frame, Rect>.rect.form, .choice(["all"])])
  ) { node, context in
    guard node.items == nil else { return try ValueType<Reel.Frame, Rect>.rect.decode(node, context) }
    guard node.text.map(Spelling.key) == "all" else { throw node.mismatch(expecting: "[x, y, width, height] or all") }
    return nil
  } lower: { frame, context in
    try frame.map { try ValueType<Reel.Frame, Rect>.rect.lower($0, context) }
  }

  private static let stepFields: [Field<Reel.Zoom.Step, ZoomStepDraft>] = [
    Field("at", \.at, .time, into: \.step.begin, isRequired: true),
    Field("to", \.to, target.deferred, isRequired: true) {
      $0.target = $1
    },
    Field("in", \.layerID, owner, into: \.owner),
    Field("duration", \.duration, .duration, into: \.step.duration),
    Field("timing", \.timing, .timing) {
      ($0.step.easing, $0.step.duration) = $1.resolved(for: $0.step.duration)
    },
  ]

  private static let steps: ValueType<[Reel.Zoom.Step], [ZoomStepDraft]> = FieldTable(
    "a step of a zoom", blank: Reel.Zoom.Step(at: 0, to: nil), stepFields
  )
  .type(onto: ZoomStepDraft()).list(count: 0...1000)

  private static let fields: FieldTable<Reel.Zoom, Draft> = FieldTable(
    "a zoom", blank: [],
    [
      Field("steps", \.steps, steps, isRequired: true) { $0.steps = $1 },
      Field("in", \.layerID, owner) { $0.owner = $1 },
    ])

  /// A list of steps, or a map with that and their sublayer.
  static let zoom: Self = Self(.oneOf([steps.form, fields.form])) { node, context in
    try node.entries == nil ? Reel.Zoom(steps.decode(node, context)) : fields.decode(node, context)
  } lower: { zoom, context in
    guard zoom.layerID != nil else { return try steps.lower(zoom.steps, context["steps"]) }
    let draft: Draft = try fields.lower(zoom, onto: ([], nil), context)
    return draft.steps.map { own in
      var step: ZoomStepDraft = own
      step.owner = own.owner ?? draft.owner
      return step
    }
  }
}
