import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension Reel {
  /// The glossy progress bar. Its layer's corner radius is the track's, and its layer's border starts 1 wide.
  public struct RetroBar: LayerContent {
    /// The way in which the fill grows.
    public enum Direction: String, CaseIterable, Sendable {
      case leftToRight, rightToLeft, upwards
    }

    /// Shown before the first step. By default, 0.
    public var value: Double?
    /// The steps by which the value moves.
    public var progress: [Step]
    /// The middle of the fill's three shades; or a map of colors by value. By default, `systemBlue`.
    public var progressColors: [Keyed<Double, Color>]
    /// The empty part.
    public var trackColor: Color = .white
    /// The border's gradient, from the top. By default, the layer's `borderColor`, or else gray to white.
    public var borderColors: [Color]?
    /// The band of light that sweeps along the fill. It is on by default.
    public var shimmer: Shimmer? = Shimmer()
    /// The highlight on the fill's upper half. It is on by default.
    public var glare: Glare? = Glare()
    /// The shade inside the track. It is on by default.
    public var innerShadow: InnerShadow? = InnerShadow()
    /// A barber pole that runs along the fill.
    public var stripes: Stripes?
    /// Text in which `{percent}` follows the shown value.
    public var label: Label?
    /// Any layer, to show in place of the three shades.
    public var fill: Layer?
    /// Shows no value: a runner goes to and fro, or stripes fill the bar.
    public var isIndeterminate: Bool = false
    /// The way in which the fill grows.
    public var direction: Direction = .leftToRight

    /// Creates a bar of one color.
    public init(color: Color = .systemBlue, value: Double? = nil, progress: [Step] = []) {
      progressColors = [Keyed(0, color)]
      self.value = value
      self.progress = progress
    }
  }
}

extension Reel.Layer {
  /// The glossy retro progress bar, showing `value` until its first step.
  public static func bar(
    frame: Reel.Frame? = nil, color: Reel.Color = "systemBlue", trackColor: Reel.Color = "white",
    cornerRadius: Double = 0, value: Double = 0, steps: [Reel.Step] = []
  ) -> Reel.Layer {
    let bar: Reel.RetroBar = Reel.RetroBar(color: color, value: value, progress: steps).with {
      $0.trackColor = trackColor
    }
    return Reel.Layer(bar, frame: frame).with { $0.cornerRadius = cornerRadius }
  }
}

extension Reel.RetroBar: LayerKind {
  static let type: LayerType = LayerType(blank: Self())
  static let settings: RetroBar = RetroBar()

  /// These shape the bar's own parts, so its layer cannot animate the first two.

  static let overrides: [LayerKey<Reel.Layer>] = [
    LayerKey(
      Field(
        "cornerRadius", \.cornerRadius, .length, into: \.cornerRadius, help: "Of the track; the other parts follow.")),
    LayerKey(
      Field(
        "borderWidth", \.borderWidth, .length, into: \.borderWidth,
        help: "Of a stroke centred on the outline, so half of it shows.")),
    LayerKey("borderColor", \.borderColor, .color, into: \.borderColor, help: "One color, in place of `borderColors`."),
  ]

  static let keys: [Field<Self, RetroBar>] = [
    Field("value", \.value, .progressValue) {
      $0.progress = Progress(initial: $1)
    },
    Field("progress", \.progress, .steps) {
      $0.progress = Progress(initial: $0.progress.initial, steps: $1)
    },
    Field("progressColor", \.progressColors, .colorsByValue, into: \.progressColors),
    Field("trackColor", \.trackColor, .color, into: \.trackColor),
    Field("borderColors", \.borderColors, ValueType.color.list(), into: \.borderColors),
    Field("shimmer", \.shimmer, .shimmer, into: \.shimmer),
    Field("glare", \.glare, .glare, into: \.glare),
    Field("innerShadow", \.innerShadow, .innerShadow, into: \.innerShadow),
    Field("stripes", \.stripes, .stripes, into: \.stripes),
    Field("label", \.label, .label, into: \.label),
    Field("fill", \.fill, .layer, into: \.fill),
    Field("indeterminate", \.isIndeterminate, .boolean, into: \.isIndeterminate),
    Field(
      "direction", \.direction, .choice("direction", aliases: [("bottomToTop", .upwards), ("up", .upwards)]),
      into: \.direction),
  ]

  static func prepare(_ layer: inout Reel.Layer) { layer.borderWidth = settings.borderWidth }

  func finish(_ layer: inout Layer, _ settings: RetroBar, of written: Reel.Layer, _ context: Lowering) throws {
    var bar: RetroBar = settings
    bar.cornerRadius = layer.cornerRadius
    bar.borderWidth = layer.borderWidth
    bar.borderAnimations = layer.animations.filter { $0.properties.contains { $0.keyPath == \Layer.borderColor } }
    layer.borderWidth = 0
    written.warnIfUnclipped("the parts of a bar", context)
    if written.borderColor != nil, borderColors == nil { bar.borderColors = [layer.borderColor] }
    if bar.isIndeterminate {
      try context.place.refuse(
        ["value": value != nil, "progress": !progress.isEmpty], beside: "indeterminate")
    }
    try layer.adopt(bar.layer(size: layer.size), alreadyCounted: bar.fill?.treeCount ?? 0, context)
  }

}

extension ValueType<[Reel.Keyed<Double, Reel.Color>], [(value: Double, color: Color)]> {
  private static let share: ValueType<Double, Double> = .fraction
  private static let shade: ValueType<Reel.Color, Color> = .color

  /// One color, or a map whose keys are values.
  fileprivate static let colorsByValue: Self = Self(.oneOf([shade.form, .dictionary(shade.form)])) { node, context in
    guard let entries = node.entries, entries.contains(where: { $0.name.first?.isLetter == false }) else {
      return [Reel.Keyed(0, try shade.decode(node, context))]
    }
    return try context.log.attemptEach(entries) { entry in
      let color: Reel.Color? = context.log.attempt { try shade.decode(entry.value, context) }
      let value: Double = try share.decode(entry.key, context)
      guard let color else { throw AlreadyReported() }
      return Reel.Keyed(value, color)
    }
  } lower: { colors, context in
    guard !colors.isEmpty else { throw context.problem("a bar needs a color") }
    return try colors.map { (value: try share.lower($0.key, context), color: try shade.lower($0.value, context)) }
      .sorted { $0.value < $1.value }
  }
}
