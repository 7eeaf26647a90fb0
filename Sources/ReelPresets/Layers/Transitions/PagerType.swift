import ReelScene
import ReelSchema

private struct PagerSettings: Sendable {
  var pager: Pager = Pager()
  var transition: TransitionSettings = .eased(destinations: [
    Key("to", form: .index, "A page, by its number from 0 or its `id`. A fraction peeks.")
  ])
}

extension LayerType {
  static let pager: LayerType = LayerType(
    "pager", "Pages that slide, or turn as the faces of a cube.", settings: PagerSettings(),
    keys: Pager.keys(effect: .slide).map { $0.inside(\.pager) }
      + PagerSettings().transition.keys.map { $0.inside(\.transition) }
  ) { layer, settings, node, context in
    let pager: Pager = settings.pager
    let director = Director(settings.transition, context)
    let initial: Double = try pager.page(namedBy: node["value"], isWhole: false) ?? 0
    let script: Script = try director.script(from: initial, along: .paging(count: pager.pages.count)) { _, step in
      try pager.page(namedBy: step["to"], isWhole: false)
    }
    let lowered: Layer = pager.layer(size: layer.size, progress: script.progress)
    try director.finish(&layer, with: lowered, scenes: pager.pages, at: node)
  }
}
