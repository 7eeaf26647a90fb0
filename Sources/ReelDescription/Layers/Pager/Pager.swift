import ReelKeys
import ReelScene
import ReelSchema

extension Reel {
  /// Pages that slide, or turn as the faces of a cube.
  public struct Pager: LayerContent {
    /// How the pages move.
    public enum Effect: String, CaseIterable, Sendable {
      case slide, parallax, cube
    }

    /// From left to right, each the size of this layer.
    public var pages: [Layer]
    /// The page before the first step.
    public var value: Destination = 0
    /// How the pages move.
    public var effect: Effect
    /// The share of its page's motion that the content does not follow.
    public var parallax: Double = 0.5
    /// How dark a face of the cube is when it has turned away.
    public var shade: Double = 0.6
    /// What turns the pages.
    public var transition: Transition

    /// Creates a pager, with pages from left to right.
    public init(effect: Effect = .slide, progress: [Move] = [], @LayerBuilder pages: () -> [Layer]) {
      self.effect = effect
      self.pages = pages()
      transition = .eased(progress)
    }
  }
}

/// A pager's keys, lowered.
struct PagerSettings: Sendable {
  var pager: Pager = Pager()
  var transition: TransitionSettings = TransitionSettings()

  static func fields(moves: FieldTable<Reel.Move, MoveDraft>)
    -> [Field<Reel.Pager, Self>]
  {
    let own: [Field<Reel.Pager, Self>] = [
      Field("pages", \.pages, ValueType.layer.list(count: 1...Int.max), into: \.pager.pages, isRequired: true),
      Field("value", \.value, .index(of: "page")),
      Field("effect", \.effect, .choice("effect"), into: \.pager.effect),
      Field("parallax", \.parallax, .fraction, into: \.pager.parallax),
      Field("shade", \.shade, .fraction, into: \.pager.shade),
    ]
    return own
      + TransitionSettings.fields(moves: moves).map { $0.inside(\.transition, into: \.transition) }
  }

  func page(_ destination: Reel.Destination, isWhole: Bool, _ context: Lowering) throws -> Double {
    try destination.index(among: pager.pages.map(\.name), noun: "page", isWhole: isWhole, context)
  }
}

extension Reel.Pager: LayerKind {
  static let type: LayerType = LayerType(blank: Self {})
  static let settings: PagerSettings = PagerSettings()
  static let keys: [Field<Self, PagerSettings>] = PagerSettings.fields(moves: moves)
  static let overrides: [LayerKey<Reel.Layer>] = [
    .clipping("If false, the neighbouring pages show beside it; if true, the corners clip too.")
  ]

  private static let moves: FieldTable<Reel.Move, MoveDraft> = MoveDraft.fields(destinations: [
    Field("to", \.to, .index(of: "page"), help: "A page, by its number from 0 or its `id`. A fraction peeks.")
  ])

  func finish(_ layer: inout Layer, _ settings: PagerSettings, of written: Reel.Layer, _ context: Lowering) throws {
    var pager: Pager = settings.pager
    pager.clips = written.allowsClipping
    let director = Director(settings.transition, moves: Self.moves, context)
    let initial: Double = try settings.page(value, isWhole: false, context["value"])
    let script: Script = try director.script(from: initial, along: .paging(count: pager.pages.count)) {
      page, _, context in
      try settings.page(page, isWhole: false, context)
    }
    try director.finish(&layer, with: pager.layer(size: layer.size, progress: script.progress), scenes: pager.pages)
  }
}
