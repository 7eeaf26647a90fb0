import ReelGraphics
import ReelScene
import ReelSchema

private struct GallerySettings: Sendable {
  var gallery: Gallery = Gallery()
  var director: Director = .springy

  static let steps: Keys<MoveDraft> = MoveDraft.table(destinations: [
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
        "Where the thumbnails are. The strip scrolls to keep the current one inside."),
      Key("thumbnailWidth", \.thumbnailWidth, Kind.length.optional, "By default, the strip's height."),
      Key("thumbnailRadius", \.thumbnailRadius, .length, default: "12", "Of their corners."),
      Key("spacing", \.spacing, .length, default: "8", "Between thumbnails."),
      Key("backdropColor", \.backdropColor, .color, default: "black", "Behind the open pager."),
    ]
}

extension LayerType {
  static let gallery: LayerType = LayerType(
    "gallery", "A strip of thumbnails that open into a pager.", settings: GallerySettings(),
    keys: GallerySettings.keys.map { $0.inside(\.gallery) }
      + Director.springy.keys(steps: GallerySettings.steps).map { $0.inside(\.director) }
  ) { layer, settings, node, context in
    var gallery: Gallery = settings.gallery
    var director: Director = settings.director
    let pager: Pager = gallery.pager
    let size: Size = layer.size
    if node["strip"] == nil {
      gallery.strip = Rect(origin: size.point(at: Point(0.04, 0.4)), size: Size(size.width * 0.92, size.height * 0.2))
    }
    var presentation = Script(initial: 0)
    var paging = Script(initial: try pager.page(namedBy: node["value"], isWhole: true) ?? 0)

    try director.forEachStep(table: GallerySettings.steps, context) { director, move, step in
      for (one, other) in [("present", "to"), ("dismiss", "to"), ("dismiss", "present")] {
        try step.refuse(one, beside: other)
      }
      let opened: Double? = try pager.page(namedBy: step["present"], isWhole: true)
      guard opened != nil || step["dismiss"]?.boolean == true else {
        guard move.drag != nil || step["to"] != nil else {
          throw step.problem("a step needs the key 'present', 'to', 'dismiss' or 'drag'")
        }
        let page: Double? = try pager.page(namedBy: step["to"], isWhole: true)
        return try director.perform(
          move, to: page, last: pager.pages.count - 1, on: &paging, axis: Director.leftwards, in: size, at: step)
      }
      guard (opened == nil) == (presentation.state == 1) else {
        throw step.problem(
          opened == nil
            ? "nothing is open here; 'present' a page first"
            : "a page is open already; turn with 'to', or 'dismiss' first")
      }
      if let opened { paging.play(ProgressStep(begin: director.begin(of: move), duration: 0, target: opened)) }
      try director.perform(
        move, to: opened == nil ? 0 : 1, last: 1, on: &presentation, axis: Director.upwards, in: size, at: step)
    }
    let lowered: Layer = gallery.layer(size: size, presentation: presentation, paging: paging)
    try director.finish(
      &layer, with: lowered, scenes: pager.pages + [gallery.screen, gallery.overlay], at: node, context)
  }
}
