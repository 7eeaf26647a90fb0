import ReelGraphics
import ReelScene
import ReelSchema

extension RetroBar {
  private struct Step {
    var target: Double = 0
    var timing: StepTiming = StepTiming()
  }

  static let keys: [Key<RetroBar>] = [
    Key("value", .progressValue, default: "0", "Shown before the first step.") { $0.progress = Progress(initial: $1) },
    Key("progress", stepTable.kind(from: Step()).list(), "The steps by which the value moves.") { bar, drafts in
      let steps: [ProgressStep] = drafts.reduce(into: []) { steps, draft in
        let previousEnd: Time = steps.last?.end ?? 0
        steps.append(
          draft.timing.step(to: draft.target, after: previousEnd, duration: 1, curve: .eased(.easeInEaseOut)))
      }
      bar.progress = Progress(initial: bar.progress.initial, steps: steps)
    },
    Key(
      "progressColor", \.progressColors, colorsByValue, default: "systemBlue",
      "The middle of the fill's three shades; or a map of colors by value."
    ).readingDefault,
    Key("trackColor", \.trackColor, .color, default: "white", "The empty part."),
    Key("cornerRadius", \.cornerRadius, .length, default: "0", "Of the track; the other parts follow."),
    Key(
      "borderWidth", \.borderWidth, .length, default: "1", "Of a stroke centred on the outline, so half of it shows."),
    Key(
      "borderColors", \.borderColors, Kind.color.list(), default: "[gray, white]",
      "The border's gradient, from the top."),
    Key(
      "shimmer", \.shimmer, shimmerTable.switchable(Shimmer()), default: "true",
      "The band of light that sweeps along the fill."),
    Key("glare", \.glare, glareTable.switchable(Glare()), default: "true", "The highlight on the fill's upper half."),
    Key(
      "innerShadow", \.innerShadow, innerShadowTable.switchable(InnerShadow()), default: "true",
      "The shade inside the track."),
    Key(
      "stripes", \.stripes, stripesTable.switchable(Stripes()), default: "false",
      "A barber pole that runs along the fill."),
    Key("label", \.label, BarLabelSettings.kind.optional, "Text in which `{percent}` follows the shown value."),
    Key("fill", \.fill, Kind.layer.optional, "Any layer, to show in place of the three shades."),
    Key(
      "indeterminate", \.isIndeterminate, .boolean, default: "false",
      "Shows no value: a runner goes to and fro, or stripes fill the bar."),
    Key(
      "direction", \.direction, .word("direction", directions), default: "leftToRight",
      "The way in which the fill grows."),
  ]

  private static let directions: [(name: String, value: Direction)] = [
    ("leftToRight", .leftToRight), ("rightToLeft", .rightToLeft), ("upwards", .upwards), ("bottomToTop", .upwards),
    ("up", .upwards),
  ]

  private static let colorsByValue: Kind<[(value: Double, color: Color)]> = Kind(
    .oneOf([Kind.color.form, .dictionary(Kind.color.form)])
  ) { node, context in
    guard let entries = node.entries, entries.contains(where: { $0.name.first?.isLetter == false }) else {
      return [(0, try Kind.color.read(node, context))]
    }
    let stops: [(value: Double, color: Color)] = entries.compactMap { entry in
      let value: Double? = Kind.fraction.attempt(entry.key, context)
      let color: Color? = Kind.color.attempt(entry.value, context)
      return value.flatMap { value in color.map { (value, $0) } }
    }
    guard stops.count == entries.count else { throw AlreadyReported() }
    return stops.sorted { $0.value < $1.value }
  }

  private static let stripesTable: Keys<Stripes> = Keys(
    "the stripes",
    [
      Key("color", \.color, .color, default: "rgba(255, 255, 255, 0.35)", "Of a stripe."),
      Key(
        "width", \.width, Kind.number(0.1...10_000_000).optional,
        "Of a stripe and of a gap. By default, three quarters of the bar's height."),
      Key(
        "duration", \.duration, .seconds(0.001...1_000_000), default: "0.75",
        "How long a stripe takes to reach the next one's place."),
    ])

  private static let stepTable: Keys<Step> = Keys(
    "a progress step",
    [Key("to", \.target, .progressValue, isRequired: true, "The value at the end of the step.")]
      + StepTiming.keys(duration: "1", timing: "easeInEaseOut").map { $0.inside(\.timing) })

  private static let shimmerTable: Keys<Shimmer> = Keys(
    "a shimmer",
    [
      Key("duration", \.duration, .seconds(0.001...1_000_000), default: "1.5", "Of one sweep."),
      Key("pause", \.pause, .duration, default: "3", "Between two sweeps."),
      Key("color", \.color, .color, default: "white", "Of the band and its glow."),
      Key("opacity", \.opacity, .fraction, default: "0.7", "At the band's peak."),
      Key("radius", \.glowRadius, .length, default: "5", "Of its glow; 0 for none."),
    ])

  private static let glareTable: Keys<Glare> = Keys(
    "a glare",
    [
      Key("color", \.color, .color, default: "white", "Of the highlight."),
      Key("opacity", \.opacity, .fraction, default: "0.3", "Of the highlight."),
    ])

  private static let innerShadowTable: Keys<InnerShadow> = Keys(
    "an inner shadow",
    [
      Key("color", \.color, .color, default: "black", "Of the shade."),
      Key("opacity", \.opacity, .fraction, default: "0.5", "Of the shade."),
      Key("radius", \.radius, .length, default: "3", "Its blur."),
      Key("offset", \.offset, .offset, default: "[0, 1]", "Where it lies."),
    ])
}
