import ReelGraphics
import ReelScene
import ReelSchema

private struct PagerSettings: Sendable {
  var pager: Pager = Pager()
  var director: Director = .eased

  static let steps: Keys<MoveDraft> = MoveDraft.table(destinations: [
    Key("to", form: .index, "A page, by its number from 0 or its `id`. A fraction peeks.")
  ])
}

extension Pager {
  static func keys(effect: Effect) -> [Key<Pager>] {
    [
      Key(
        "pages", \.pages, Kind.layer.list(count: 1...Int.max), isRequired: true,
        "From left to right, each the size of this layer."),
      Key("value", form: .index, default: "0", "The page before the first step."),
      Key("effect", \.effect, .choice("effect"), default: effect.rawValue, "How the pages move."),
      Key(
        "parallax", \.parallax, .fraction, default: "0.5",
        "The share of its page's motion that the content does not follow."),
      Key("shade", \.shade, .fraction, default: "0.6", "How dark a face of the cube is when it has turned away."),
    ]
  }

  func page(namedBy node: Node?, isWhole: Bool) throws -> Double? {
    try node?.index(among: pages.map(\.name), noun: "page", isWhole: isWhole)
  }
}

extension LayerType {
  static let pager: LayerType = LayerType(
    "pager", "Pages that slide, or turn as the faces of a cube.", settings: PagerSettings(),
    keys: Pager.keys(effect: .slide).map { $0.inside(\.pager) }
      + Director.eased.keys(steps: PagerSettings.steps).map { $0.inside(\.director) }
  ) { layer, settings, node, context in
    let pager: Pager = settings.pager
    var director: Director = settings.director
    var script = Script(initial: try pager.page(namedBy: node["value"], isWhole: false) ?? 0)
    try director.forEachStep(table: PagerSettings.steps, context) { director, move, step in
      let page: Double? = try pager.page(namedBy: step["to"], isWhole: false)
      try director.perform(
        move, to: page, last: pager.pages.count - 1, on: &script, axis: Director.leftwards, in: context.layer.size,
        at: step)
    }
    try director.finish(
      &layer, with: pager.layer(size: layer.size, progress: script.progress), scenes: pager.pages, at: node, context)
  }
}
