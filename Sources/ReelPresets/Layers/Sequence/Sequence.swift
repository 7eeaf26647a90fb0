import ReelGraphics
import ReelScene
import ReelSchema

extension Reel {
  /// Scenes that follow one another. Its length is the sum of their durations.
  public struct SceneSequence: LayerContent {
    /// How a scene comes in, while the one before runs on.
    public enum Transition: String, CaseIterable, Sendable {
      case cut, fade, push, cover
    }

    /// One scene, whose time begins at 0.
    public struct Scene: Configurable {
      /// What it shows.
      public var content: Layer
      /// Until the next begins; nil for until its content ends.
      public var duration: Time?
      /// How it comes in.
      public var transition: Transition
      /// The first part of its duration, which that takes.
      public var transitionDuration: Time = 0.5

      /// Creates a scene.
      public init(_ content: Layer, duration: Time? = nil, transition: Transition = .cut) {
        self.content = content
        self.duration = duration
        self.transition = transition
      }
    }

    /// In order. The last one stays.
    public var scenes: [Scene]

    /// Creates a sequence.
    public init(_ scenes: [Scene]) { self.scenes = scenes }
  }
}

extension ValueType<Reel.SceneSequence.Scene, SceneSequence.Item> {
  private static let fields: FieldTable<Reel.SceneSequence.Scene, SceneSequence.Item> = FieldTable(
    "a scene",
    Expansion.fields() + [
      Field("content", \.content, .layer, into: \.content, isRequired: true, "Any layer. Its time begins at 0."),
      Field("duration", \.duration, .duration, into: \.duration, "By default, until its content ends."),
      Field(
        "transition", \.transition, .choice("transition"), into: \.transition, default: "cut",
        "How it comes in, while the scene before runs on."),
      Field(
        "transitionDuration", \.transitionDuration, .duration, into: \.transitionDuration, default: "0.5",
        "The first part of its duration, which that takes."),
    ])

  fileprivate static let scene: Self = Self(fields.form) { node, context in
    try fields.decode(node, onto: Reel.SceneSequence.Scene(Reel.Layer()), context)
  } lower: { scene, context in
    let errorCount: Int = context.log.errorCount
    var item: SceneSequence.Item = try fields.lower(scene, onto: SceneSequence.Item(), context)
    guard scene.duration == nil, context.log.errorCount == errorCount else { return item }
    item.duration = item.content.activity.naturalDuration(from: 0)
    guard item.duration > 0 else { throw context.problem("nothing in this scene moves, so it needs a 'duration'") }
    return item
  }
}

extension LayerType {
  private static let sequenceKeys: [Field<Reel.SceneSequence, [SceneSequence.Item]>] = [
    Field(
      "scenes", \.scenes, ValueType.scene.list(count: 1...10_000), into: \.self, isRequired: true,
      "In order. The last one stays.")
  ]

  static let sequence: LayerType = LayerType(
    "sequence", "Scenes that follow one another. Its length is the sum of their durations.",
    blank: Reel.SceneSequence([]),
    settings: [], keys: sequenceKeys
  ) { layer, items, _, context in
    try layer.adopt(
      SceneSequence(items, isRightToLeft: context.isRightToLeft).layer(size: layer.size),
      alreadyCounted: items.reduce(0) { $0 + $1.content.treeCount }, context)
  }
}
