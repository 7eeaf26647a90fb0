import ReelKeys
import ReelScene
import ReelSchema

extension Reel {
  /// Two scenes, between which the layers that share a tag travel.
  public struct Morph: LayerContent {
    /// What one pair of layers does differently.
    public struct Pair: Configurable {
      /// Where the stand-in starts, in the morph.
      public var fromFrame: Frame?
      /// Where it ends.
      public var toFrame: Frame?
      /// Moves the start and keeps its size.
      public var fromCenter: Point?
      /// Moves the end and keeps its size.
      public var toCenter: Point?
      /// A layer that travels in place of a cross-fade of the two.
      public var standIn: Layer?
      /// How the contents are scaled to the travelling frame.
      public var contentsGravity: ContentsGravity = .resize
      /// Of the stand-in. Their time is the progress, from 0 to 1.
      public var animations: [Animation] = []

      /// Creates a pair that travels as any does.
      public init() {}
    }

    /// The scene at 0.
    public var from: Layer
    /// The scene at 1.
    public var to: Layer
    /// For each tag, what its pair does differently.
    public var pairs: [String: Pair] = [:]
    /// The progress before the first step.
    public var value: Double = 0
    /// What presents and dismisses the second scene.
    public var transition: Transition

    /// Creates a morph. A move to 1 presents, and one to 0 dismisses.
    public init(from: Layer, to: Layer, progress: [Move] = []) {
      self.from = from
      self.to = to
      transition = .springy(progress)
    }
  }
}

struct MorphSettings: Sendable {
  var from: Layer?
  var to: Layer?
  var value: Double = 0
  var transition: TransitionSettings = TransitionSettings()

  static let moves: FieldTable<Reel.Move, MoveDraft> = MoveDraft.fields(destinations: [
    Field("to", \.to, ValueType.progress.deferred, help: "1 presents, and 0 dismisses.")
  ])

  static let fields: [Field<Reel.Morph, Self>] = [
    Field("from", \.from, .layer, isRequired: true) { $0.from = $1 },
    Field("to", \.to, .layer, isRequired: true) { $0.to = $1 },
    Field("pairs", \.pairs, pairsByTag),
    Field("value", \.value, .progressValue, into: \.value),
  ]

  private static let pair: ValueType<Reel.Morph.Pair, Morph.Pair> = FieldTable<Reel.Morph.Pair, Morph.Pair>(
    "a pair", blank: Reel.Morph.Pair(),
    [
      Field("fromFrame", \.fromFrame, .rect, into: \.fromFrame),
      Field("toFrame", \.toFrame, .rect, into: \.toFrame),
      Field("fromCenter", \.fromCenter, .point, into: \.fromCenter),
      Field("toCenter", \.toCenter, .point, into: \.toCenter),
      Field("standIn", \.standIn, .layer, into: \.standIn),
      Field("contentsGravity", \.contentsGravity, .choice("gravity"), into: \.gravity),
      Field("animations", \.animations, ValueType.animation.list(), into: \.animations),
    ]
  ).type(onto: Morph.Pair())

  /// They are lowered once the tags are known.
  private static let pairsByTag: ValueType<[String: Reel.Morph.Pair], [String: Reel.Morph.Pair]> = ValueType(
    .dictionary(pair.form)
  ) { node, context in
    try node.entries(expecting: "a map of keys and values").reduce(into: [:]) { pairs, entry in
      pairs[entry.name] = context.log.attempt { try pair.decode(entry.value, context) } ?? Reel.Morph.Pair()
    }
  }

  /// The context is the morph's.
  static func lower(_ pairs: [String: Reel.Morph.Pair], among tags: [String], in layer: Layer, _ context: Lowering)
    -> [String: Morph.Pair]
  {
    let inner: Lowering = context["pairs"].with {
      $0.animating.groupDuration = 1
      $0.layout.parentSize = context.size
      $0.animating.layer = AnimatedLayer(layer, keys: Reel.Morph.type.animatableKeys)
    }
    return pairs.sorted { $0.key < $1.key }.reduce(into: [:]) { lowered, entry in
      if !tags.contains(entry.key) {
        let name: Place = inner.place.anchored(at: inner.place.node?.entry(named: entry.key)?.key)
        context.log.report(name.problem(Spelling.unknown("pair", entry.key, among: tags)))
      }
      lowered[entry.key] = context.log.attempt { try pair.lower(entry.value, inner[entry.key]) }
    }
  }
}

extension Reel.Morph: LayerKind {
  static let type: LayerType = LayerType(blank: Self(from: Reel.Layer(), to: Reel.Layer()))
  static let settings: MorphSettings = MorphSettings()
  static let keys: [Field<Self, MorphSettings>] =
    MorphSettings.fields
    + TransitionSettings.fields(moves: MorphSettings.moves).map { $0.inside(\.transition, into: \.transition) }

  func finish(_ layer: inout Layer, _ settings: MorphSettings, of written: Reel.Layer, _ context: Lowering) throws {
    guard let from = settings.from, let to = settings.to else { return }
    let tags: [String] = SceneTags(of: from, named: "from", context).paired(
      with: SceneTags(of: to, named: "to", context))
    let morph = Morph(
      from: from, to: to, pairs: MorphSettings.lower(pairs, among: tags, in: layer, context))
    let director = Director(settings.transition, moves: MorphSettings.moves, context)
    let script: Script = try director.script(from: settings.value, along: .presenting) { progress, _, context in
      try ValueType.progress.lower(progress, context)
    }
    try director.finish(&layer, with: morph.layer(size: layer.size, progress: script.progress), scenes: [from, to])
  }
}
