import ReelKeys
import ReelScene
import ReelSchema

extension Reel {
  /// A strip of thumbnails that open into a pager.
  public struct Gallery: LayerContent {
    /// The pages, and the transition that opens, turns and closes them.
    public var pager: Pager
    /// What lies behind the strip.
    public var screen: Layer?
    /// What lies over the open pager.
    public var overlay: Layer?
    /// Where the thumbnails are. The strip scrolls to keep the current one inside.
    public var strip: Frame = Frame(x: .percent(4), y: .percent(40), width: .percent(92), height: .percent(20))
    /// In points. By default, the strip's height.
    public var thumbnailWidth: Double?
    /// Of the thumbnails' corners.
    public var thumbnailRadius: Double = 12
    /// Between thumbnails.
    public var spacing: Double = 8
    /// Behind the open pager.
    public var backdropColor: Color = .black

    /// Creates a gallery, with pages from left to right.
    public init(progress: [Move] = [], @LayerBuilder pages: () -> [Layer]) {
      pager = Pager(effect: .parallax, pages: pages).with { $0.transition = .springy(progress) }
    }
  }
}

struct GallerySettings: Sendable {
  var gallery: Gallery = Gallery()
  var paging: PagerSettings = PagerSettings()

  static let moves: FieldTable<Reel.Move, MoveDraft> = MoveDraft.fields(destinations: [
    Field("present", \.present, .index(of: "page")),
    Field("to", \.to, .index(of: "page"), help: "Turns to this page, by its number from 0 or its `id`."),
    Field("dismiss", \.dismisses, .boolean),
  ])

  static let fields: [Field<Reel.Gallery, Gallery>] = [
    Field("screen", \.screen, .layer, into: \.screen),
    Field("overlay", \.overlay, .layer, into: \.overlay),
    Field("strip", \.strip, .rect, into: \.strip),
    Field("thumbnailWidth", \.thumbnailWidth, .length, into: \.thumbnailWidth),
    Field("thumbnailRadius", \.thumbnailRadius, .length, into: \.thumbnailRadius),
    Field("spacing", \.spacing, .length, into: \.spacing),
    Field("backdropColor", \.backdropColor, .color, into: \.backdropColor),
  ]

  /// Moves either open and close the gallery, or turn its pages.
  func scripts(from page: Double, by director: Director) throws -> (presentation: Script, paging: Script) {
    var presentation = Script(initial: 0)
    var turning = Script(initial: page)
    try director.forEachCue { cue in
      let (move, context): (Reel.Move, Lowering) = (cue.written, cue.context)
      if move.to != nil {
        try context.place.refuse(["present": move.present != nil, "dismiss": move.dismisses], beside: "to")
      }
      if let present = move.present {
        try context.place.refuse(["dismiss": move.dismisses], beside: "present")
        let opened: Double = try paging.page(present, isWhole: true, context["present"])
        guard presentation.state != 1 else {
          throw context.problem("a page is open already; turn with 'to', or 'dismiss' first")
        }
        turning.play(ProgressStep(begin: director.begin(of: cue.move), duration: 0, target: opened))
        try director.perform(cue, to: 1, on: &presentation, along: .presenting)
      } else if move.dismisses {
        guard presentation.state == 1 else { throw context.problem("nothing is open here; 'present' a page first") }
        try director.perform(cue, to: 0, on: &presentation, along: .presenting)
      } else if move.drag != nil || move.to != nil {
        let next: Double? = try move.to.map { try paging.page($0, isWhole: true, context["to"]) }
        try director.perform(cue, to: next, on: &turning, along: .paging(count: paging.pager.pages.count))
      } else {
        throw context.problem("a step needs the key 'present', 'to', 'dismiss' or 'drag'")
      }
    }
    return (presentation, turning)
  }
}

extension Reel.Gallery: LayerKind {
  static let type: LayerType = LayerType(blank: Self {})
  static let settings: GallerySettings = GallerySettings()
  static let keys: [Field<Self, GallerySettings>] =
    PagerSettings.fields(moves: GallerySettings.moves).map { $0.inside(\.pager, into: \.paging) }
    + GallerySettings.fields.map { $0.inside(\.self, into: \.gallery) }
  static let overrides: [LayerKey<Reel.Layer>] = [
    .clipping("If false, the thumbnails run on beyond it; if true, the corners clip too.")
  ]

  func finish(_ layer: inout Layer, _ settings: GallerySettings, of written: Reel.Layer, _ context: Lowering) throws {
    var gallery: Gallery = settings.gallery
    gallery.pager = settings.paging.pager
    gallery.clips = written.allowsClipping
    let director = Director(settings.paging.transition, moves: GallerySettings.moves, context)
    let page: Double = try settings.paging.page(pager.value, isWhole: true, context["value"])
    let (presentation, paging): (Script, Script) = try settings.scripts(from: page, by: director)
    let lowered: Layer = gallery.layer(size: layer.size, presentation: presentation, paging: paging)
    try director.finish(&layer, with: lowered, scenes: gallery.pager.pages + [gallery.screen, gallery.overlay])
  }
}
