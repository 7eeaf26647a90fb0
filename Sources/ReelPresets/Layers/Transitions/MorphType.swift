import ReelScene
import ReelSchema

private struct MorphSettings: Sendable {
  var from: Layer?
  var to: Layer?
  var pairs: [Node.Entry] = []
  var value: Double = 0
  var transition: TransitionSettings = .springy(destinations: [
    Key("to", form: .named("share"), "1 presents, and 0 dismisses.")
  ])

  static let pair: Keys<Morph.Pair> = Keys(
    "a pair",
    [
      Key("fromFrame", \.fromFrame, Kind.rect.optional, "Where the stand-in starts, in the morph."),
      Key("toFrame", \.toFrame, Kind.rect.optional, "Where it ends."),
      Key("fromCenter", \.fromCenter, Kind.point.optional, "Moves the start and keeps its size."),
      Key("toCenter", \.toCenter, Kind.point.optional, "Moves the end and keeps its size."),
      Key("standIn", \.standIn, Kind.layer.optional, "A layer that travels in place of a cross-fade of the two."),
      Key(
        "contentsGravity", \.gravity, .choice("gravity"), default: "resize",
        "How the contents are scaled to the travelling frame."),
      Key(
        "animations", \.animations, Kind.animation.list(), "Of the stand-in. Their time is the progress, from 0 to 1."),
    ])

  func pairs(among tags: [String], _ context: PresetContext) -> [String: Morph.Pair] {
    let inner: PresetContext = context.with {
      $0.groupDuration = 1
      $0.parentSize = context.layer.size
    }
    return pairs.reduce(into: [:]) { read, entry in
      if !tags.contains(entry.name) {
        context.log.report(entry.key.problem(Spelling.unknown("pair", entry.name, among: tags)))
      }
      read[entry.name] = Self.pair.kind(from: Morph.Pair()).attempt(entry.value, inner)
    }
  }
}

extension LayerType {
  static let morph: LayerType = LayerType(
    "morph", "Two scenes, between which the layers that share a tag travel.", settings: MorphSettings(),
    keys: [
      Key("from", \.from, Kind.layer.optional, isRequired: true, "The scene at 0."),
      Key("to", \.to, Kind.layer.optional, isRequired: true, "The scene at 1."),
      Key(
        "pairs", \.pairs, Kind(.dictionary(MorphSettings.pair.form), read: Kind.overrides.read),
        "For each tag, what its pair does differently."),
      Key("value", \.value, .progressValue, default: "0", "The progress before the first step."),
    ] + MorphSettings().transition.keys.map { $0.inside(\.transition) }
  ) { layer, settings, node, context in
    guard let from = settings.from, let to = settings.to else { return }
    let tags: [String] = SceneTags(of: from, named: "from", in: node)
      .paired(with: SceneTags(of: to, named: "to", in: node), log: context.log)
    let morph = Morph(from: from, to: to, pairs: settings.pairs(among: tags, context))
    let director = Director(settings.transition, context)
    let script: Script = try director.script(from: settings.value, along: .presenting) { _, step in
      try step["to"].map { try Kind.progressValue.read($0, context) }
    }
    let lowered: Layer = morph.layer(size: layer.size, progress: script.progress)
    try director.finish(&layer, with: lowered, scenes: [from, to], at: node)
  }
}
