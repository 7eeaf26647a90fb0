import ReelGraphics
import ReelKeys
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
      /// Any layer. Its time begins at 0.
      public var content: Layer
      /// Until the next scene begins. By default, until its content ends.
      public var duration: Time?
      /// How it comes in, while the scene before runs on.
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
    /// The whole length. The scenes without a duration share what is left of it.
    public var duration: Time?

    /// Creates a sequence.
    public init(_ scenes: [Scene]) { self.scenes = scenes }
  }
}

extension ValueType<Reel.SceneSequence.Scene, SceneSequence.Item> {
  private static let fields: FieldTable<Reel.SceneSequence.Scene, SceneSequence.Item> = FieldTable(
    "a scene", blank: Reel.SceneSequence.Scene(Reel.Layer()),
    Field.repeating + [
      Field("content", \.content, .layer, into: \.content, isRequired: true),
      Field("duration", \.duration, .duration, into: \.duration),
      Field("transition", \.transition, .choice("transition"), into: \.transition),
      Field("transitionDuration", \.transitionDuration, .duration, into: \.transitionDuration),
    ])

  fileprivate static let scene: Self = fields.type(
    onto: SceneSequence.Item())
}

struct SequenceSettings: Sendable {
  var items: [SceneSequence.Item] = []
  var duration: Time?

  static let fields: [Field<Reel.SceneSequence, Self>] = [
    Field("scenes", \.scenes, ValueType.scene.list(count: 1...10_000), into: \.items, isRequired: true),
    Field("duration", \.duration, .duration, into: \.duration),
  ]

  /// With a duration for each that has none. The context is the layer's.
  func timedItems(_ scenes: [Reel.SceneSequence.Scene], _ context: Lowering) throws -> [SceneSequence.Item] {
    let open: [Int] = scenes.indices.filter { scenes[$0].duration == nil }
    let left: Time? = duration.map { total in items.reduce(total) { $0 - $1.duration } }
    if let left, open.isEmpty ? left != 0 : left <= 0 {
      throw context["duration"].problem(
        "the scenes' own durations leave \(left.value.plain) s of this for \(open.count.counting("other"))")
    }
    var timed: [SceneSequence.Item] = items
    for index in open {
      timed[index].duration =
        left.map { $0 / Time(open.count) } ?? items[index].content.activity.naturalDuration(from: 0)
      // Content with a mistake may be still only for that.
      guard timed[index].duration > 0 || context.log.errorCount > 0 else {
        throw context["scenes"][index].problem("nothing in this scene moves, so it needs a 'duration'")
      }
    }
    return timed
  }
}

extension Reel.SceneSequence: LayerKind {
  static let type: LayerType = LayerType(blank: Self([]))
  static let settings: SequenceSettings = SequenceSettings()
  static let keys: [Field<Self, SequenceSettings>] = SequenceSettings.fields

  func finish(_ layer: inout Layer, _ settings: SequenceSettings, of written: Reel.Layer, _ context: Lowering) throws {
    let items: [SceneSequence.Item] = try settings.timedItems(scenes, context)
    try layer.adopt(
      SceneSequence(items, isRightToLeft: context.isRightToLeft).layer(size: layer.size),
      alreadyCounted: items.reduce(0) { $0 + $1.content.treeCount }, context)
  }
}
