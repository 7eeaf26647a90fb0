import ReelScene
import ReelSchema

private struct GallerySettings: Sendable {
  var gallery: Gallery = Gallery()
  var transition: TransitionSettings = .springy(destinations: [
    Key("present", form: .index, "Opens this page from its thumbnail."),
    Key("to", form: .index, "Turns to this page, by its number from 0 or its `id`."),
    Key("dismiss", .boolean, "Closes the current page into its thumbnail.") { _, _ in },
  ])

  static let keys: [Key<Gallery>] =
    Pager.keys(effect: .parallax).map { $0.inside(\.pager) } + [
      Key("screen", \.screen, Kind.layer.optional, "What lies behind the strip."),
      Key("overlay", \.overlay, Kind.layer.optional, "What lies over the open pager."),
      Key(
        "strip", \.strip, .rect, default: "[4%, 40%, 92%, 20%]",
        "Where the thumbnails are. The strip scrolls to keep the current one inside."
      ).readingDefault,
      Key("thumbnailWidth", \.thumbnailWidth, Kind.length.optional, "By default, the strip's height."),
      Key("thumbnailRadius", \.thumbnailRadius, .length, default: "12", "Of their corners."),
      Key("spacing", \.spacing, .length, default: "8", "Between thumbnails."),
      Key("backdropColor", \.backdropColor, .color, default: "black", "Behind the open pager."),
    ]
}

extension Gallery {
  /// Steps either open and close the gallery, or turn its pages.
  fileprivate func scripts(from page: Double, by director: Director) throws -> (presentation: Script, paging: Script) {
    var presentation = Script(initial: 0)
    var paging = Script(initial: page)
    try director.forEachStep { move, step in
      try step.refuse("present", "dismiss", beside: "to")
      try step.refuse("dismiss", beside: "present")
      if let opened = try pager.page(namedBy: step["present"], isWhole: true) {
        guard presentation.state != 1 else {
          throw step.problem("a page is open already; turn with 'to', or 'dismiss' first")
        }
        paging.play(ProgressStep(begin: director.begin(of: move), duration: 0, target: opened))
        try director.perform(move, to: 1, on: &presentation, along: .presenting, at: step)
      } else if step["dismiss"]?.boolean == true {
        guard presentation.state == 1 else { throw step.problem("nothing is open here; 'present' a page first") }
        try director.perform(move, to: 0, on: &presentation, along: .presenting, at: step)
      } else if move.drag != nil || step["to"] != nil {
        let next: Double? = try pager.page(namedBy: step["to"], isWhole: true)
        try director.perform(move, to: next, on: &paging, along: .paging(count: pager.pages.count), at: step)
      } else {
        throw step.problem("a step needs the key 'present', 'to', 'dismiss' or 'drag'")
      }
    }
    return (presentation, paging)
  }
}

extension LayerType {
  static let gallery: LayerType = LayerType(
    "gallery", "A strip of thumbnails that open into a pager.", settings: GallerySettings(),
    keys: GallerySettings.keys.map { $0.inside(\.gallery) }
      + GallerySettings().transition.keys.map { $0.inside(\.transition) }
  ) { layer, settings, node, context in
    let gallery: Gallery = settings.gallery
    let director = Director(settings.transition, context)
    let page: Double = try gallery.pager.page(namedBy: node["value"], isWhole: true) ?? 0
    let (presentation, paging): (Script, Script) = try gallery.scripts(from: page, by: director)
    let lowered: Layer = gallery.layer(size: layer.size, presentation: presentation, paging: paging)
    try director.finish(
      &layer, with: lowered, scenes: gallery.pager.pages + [gallery.screen, gallery.overlay], at: node)
  }
}
