import ReelGraphics
import ReelScene
import ReelSchema

extension Reel {
  /// The glossy progress bar. Its layer's corner radius is the track's, and its layer's border starts 1 wide.
  public struct RetroBar: LayerContent {
    /// The way in which the fill grows.
    public enum Direction: String, CaseIterable, Sendable {
      case leftToRight, rightToLeft, upwards
    }

    /// Shown before the first step; nil for 0.
    public var value: Double?
    /// The steps by which the value moves.
    public var progress: [Step]
    /// The middle of the fill's three shades, with the value at which each shows.
    public var progressColors: [(value: Double, color: Color)]
    /// The empty part.
    public var trackColor: Color = .white
    /// The border's gradient, from the top; nil for the layer's `borderColor` if it has one, or else gray to white.
    public var borderColors: [Color]?
    /// The band of light that sweeps along the fill.
    public var shimmer: Shimmer? = Shimmer()
    /// The highlight on the fill's upper half.
    public var glare: Glare? = Glare()
    /// The shade inside the track.
    public var innerShadow: InnerShadow? = InnerShadow()
    /// A barber pole that runs along the fill.
    public var stripes: Stripes?
    /// Text that follows the shown value.
    public var label: Label?
    /// Any layer, to show in place of the three shades.
    public var fill: Layer?
    /// Whether it shows no value: a runner goes to and fro, or stripes fill the bar.
    public var isIndeterminate: Bool = false
    /// The way in which the fill grows.
    public var direction: Direction = .leftToRight

    /// Creates a bar of one color.
    public init(color: Color = .systemBlue, value: Double? = nil, progress: [Step] = []) {
      progressColors = [(0, color)]
      self.value = value
      self.progress = progress
    }
  }
}

extension Reel.RetroBar: LayerDefaults {
  func setDefaults(of layer: inout Reel.Layer) { layer.borderWidth = RetroBar().borderWidth }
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

extension LayerType {
  /// These shape the bar's own parts, so its layer cannot animate the first two.
  private static let barOverrides: [LayerKey<Reel.Layer>] = [
    LayerKey(
      Field(
        "cornerRadius", \.cornerRadius, .length, into: \.cornerRadius, default: "0",
        "Of the track; the other parts follow.")),
    LayerKey(
      Field(
        "borderWidth", \.borderWidth, .length, into: \.borderWidth, default: "1",
        "Of a stroke centred on the outline, so half of it shows.")),
    LayerKey("borderColor", \.borderColor, .color, into: \.borderColor, "One color, in place of `borderColors`."),
  ]

  private static let barFields: [Field<Reel.RetroBar, RetroBar>] = [
    Field("value", \.value, .progressValue, default: "0", "Shown before the first step.") {
      $0.progress = Progress(initial: $1)
    },
    Field("progress", \.progress, .steps, "The steps by which the value moves.") {
      $0.progress = Progress(initial: $0.progress.initial, steps: $1)
    },
    Field(
      "progressColor", \.progressColors, .colorsByValue, into: \.progressColors, default: "systemBlue",
      "The middle of the fill's three shades; or a map of colors by value."),
    Field("trackColor", \.trackColor, .color, into: \.trackColor, default: "white", "The empty part."),
    Field(
      "borderColors", \.borderColors, ValueType.color.list(), into: \.borderColors, default: "[gray, white]",
      "The border's gradient, from the top."),
    Field(
      "shimmer", \.shimmer, .shimmer, into: \.shimmer, default: "true", "The band of light that sweeps along the fill."),
    Field("glare", \.glare, .glare, into: \.glare, default: "true", "The highlight on the fill's upper half."),
    Field(
      "innerShadow", \.innerShadow, .innerShadow, into: \.innerShadow, default: "true", "The shade inside the track."),
    Field("stripes", \.stripes, .stripes, into: \.stripes, default: "false", "A barber pole that runs along the fill."),
    Field("label", \.label, .label, into: \.label, "Text in which `{percent}` follows the shown value."),
    Field("fill", \.fill, .layer, into: \.fill, "Any layer, to show in place of the three shades."),
    Field(
      "indeterminate", \.isIndeterminate, .boolean, into: \.isIndeterminate, default: "false",
      "Shows no value: a runner goes to and fro, or stripes fill the bar."),
    Field(
      "direction", \.direction, .choice("direction", aliases: [("bottomToTop", .upwards), ("up", .upwards)]),
      into: \.direction, default: "leftToRight", "The way in which the fill grows."),
  ]

  static let retroBar: LayerType = LayerType(
    "retroBar", "The glossy progress bar.", blank: Reel.RetroBar(), overrides: barOverrides, settings: RetroBar(),
    keys: barFields
  ) { layer, settings, written, context in
    var bar: RetroBar = settings
    bar.cornerRadius = layer.cornerRadius
    bar.borderWidth = layer.borderWidth
    bar.borderAnimations = layer.animations.filter { $0.propertyNames.contains("borderColor") }
    layer.borderWidth = 0
    written.layer.noteIfUnclipped("the parts of a bar", context)
    if written.layer.borderColor.isSet, written.content.borderColors == nil { bar.borderColors = [layer.borderColor] }
    if bar.isIndeterminate {
      try context.place.refuse(
        ["value": written.content.value != nil, "progress": !written.content.progress.isEmpty], beside: "indeterminate")
    }
    try layer.adopt(bar.layer(size: layer.size), alreadyCounted: bar.fill?.treeCount ?? 0, context)
  }
}

extension ValueType<[(value: Double, color: Reel.Color)], [(value: Double, color: Color)]> {
  private static let share: ValueType<Double, Double> = .fraction
  private static let shade: ValueType<Reel.Color, Color> = .color

  /// One color, or a map whose keys are values.
  fileprivate static let colorsByValue: Self = Self(.oneOf([shade.form, .dictionary(shade.form)])) { node, context in
    guard let entries = node.entries, entries.contains(where: { $0.name.first?.isLetter == false }) else {
      return [(0, try shade.decode(node, context))]
    }
    return try context.log.attemptEach(entries) { entry in
      let color: Reel.Color? = context.log.attempt { try shade.decode(entry.value, context) }
      let value: Double = try share.decode(entry.key, context)
      guard let color else { throw AlreadyReported() }
      return (value, color)
    }
  } lower: { colors, context in
    guard !colors.isEmpty else { throw context.problem("a bar needs a color") }
    return try colors.map { (value: try share.lower($0.value, context), color: try shade.lower($0.color, context)) }
      .sorted { $0.value < $1.value }
  }
}
