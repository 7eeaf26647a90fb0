import ReelGraphics
import ReelScene
import ReelSchema

private struct MorphSettings: Sendable {
  var from: Layer?
  var to: Layer?
  var pairs: [Node.Entry] = []
  var value: Double = 0
  var director: Director = .springy

  static let steps: Keys<MoveDraft> = MoveDraft.table(destinations: [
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

  /// The tags that both scenes have. Reports those that one lacks, or has twice.
  static func pairedTags(of scenes: [(name: String, layer: Layer)], in node: Node, log: ProblemLog) -> [String] {
    let tags: [[String]] = scenes.map { Morph.elements(of: $0.layer).map(\.tag) }
    let sets: [Set<String>] = tags.map(Set.init)
    for (index, scene) in scenes.enumerated() {
      let root: Node = node[scene.name] ?? node
      var places: [String: ArraySlice<Node>] = Dictionary(grouping: root.tagNodes) { $0.text ?? "" }.mapValues(
        ArraySlice.init)
      var first: [String: Node] = [:]
      for tag in tags[index] {
        let place: Node = places[tag]?.popFirst() ?? root
        if let earlier = first[tag] {
          log.report(
            place.problem(
              "the tag \(tag.quoted) is used twice in this scene, here and on line \(earlier.location.line); keep one"))
        } else if !sets[1 - index].contains(tag), log.hasRoom {
          let hint: String =
            Spelling.nearest(to: tag, among: tags[1 - index]).map { "; did you mean \($0.quoted)?" } ?? ""
          log.report(
            place.problem(
              "the tag \(tag.quoted) has no partner in '\(scenes[1 - index].name)', so its layer only fades\(hint)",
              severity: .warning))
        }
        first[tag] = first[tag] ?? place
      }
    }
    return tags[0].filter(sets[1].contains)
  }
}

extension Node {
  fileprivate var tagNodes: [Node] { (self["tag"].map { [$0] } ?? []) + content.children.flatMap(\.tagNodes) }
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
    ] + Director.springy.keys(steps: MorphSettings.steps).map { $0.inside(\.director) }
  ) { layer, settings, node, context in
    guard let from = settings.from, let to = settings.to else { return }
    let tags: [String] = MorphSettings.pairedTags(of: [("from", from), ("to", to)], in: node, log: context.log)
    var pairs: [String: Morph.Pair] = [:]
    for entry in settings.pairs {
      if !tags.contains(entry.name) {
        context.log.report(entry.key.problem(Spelling.unknown("pair", entry.name, among: tags)))
      }
      let inner: PresetContext = context.with {
        $0.groupDuration = 1
        $0.parentSize = layer.size
      }
      pairs[entry.name] = MorphSettings.pair.kind(from: Morph.Pair()).attempt(entry.value, inner)
    }

    var director: Director = settings.director
    var script = Script(initial: settings.value)
    try director.forEachStep(table: MorphSettings.steps, context) { director, move, step in
      let target: Double? = try step["to"].map { try Kind.progressValue.read($0, context) }
      try director.perform(
        move, to: target, last: 1, on: &script, axis: Director.upwards, in: context.layer.size, at: step)
    }
    let lowered: Layer = Morph(from: from, to: to, pairs: pairs).layer(size: layer.size, progress: script.progress)
    try director.finish(&layer, with: lowered, scenes: [from, to], at: node, context)
  }
}
