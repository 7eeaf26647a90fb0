import ReelGraphics
import ReelScene
import ReelSchema

extension LayerKey<Reel.Layer> {
  /// The filters, glass and blend mode of every layer. A material comes before the keys that may change it.
  static let effects: [Self] = [
    Self("blur", \.blur, .length, into: \.effects.blur, default: "0", "A Gaussian whose sigma is 0.98 of this."),
    Self("saturation", \.saturation, .factor, into: \.effects.saturation, default: "1", "0 is grey."),
    Self("hueRotation", \.hueRotation, .angle, into: \.effects.hueRotation, default: "0", "Turns every hue."),
    Self("contrast", \.contrast, .factor, into: \.effects.contrast, default: "1", "0 is mid grey."),
    Self(
      "brightness", \.brightness, .factor, into: \.effects.brightness, default: "0", "Added to red, green and blue."),
    Self(
      Field("material", \.material, material, "The frosted glass of iOS, in the rounded bounds.") {
        $0.effects.apply($1)
      }),
    Self(
      "backdropBlur", \.backdropBlur, .length, into: \.effects.backdropBlur, default: "0",
      "Blurs what lies behind the rounded bounds."),
    Self(
      "backdropSaturation", \.backdropSaturation, .factor, into: \.effects.backdropSaturation, default: "1",
      "The saturation of what lies behind them."),
    Self(
      "blendMode", \.blendMode, .choice("blend mode"), into: \.effects.blendMode, default: "normal",
      "How it is combined with what has been drawn before it."),
    Self(
      Field(
        "compositingFilter", \.blendMode, filterName,
        "The same, by Core Animation's names, such as `multiplyBlendMode`."
      ) { _, _ in }),
    Self(
      Field(
        "isolated", \.isIsolated, .boolean, into: \.effects.isIsolated, default: "false",
        "Its sublayers' blend modes stop at it.")),
  ]

  private static let material: ValueType<Reel.Material, Material.Recipe> = ValueType<Reel.Material, Material>.choice(
    "material"
  )
  .then { $0.recipe(isDark: $1.appearance == .dark) }

  private static let filterName: ValueType<Reel.BlendMode, Reel.BlendMode> = {
    let modes: [(name: String, value: Reel.BlendMode)] = Reel.BlendMode.allCases.map { ($0.rawValue, $0) }
    let others: [(name: String, value: Reel.BlendMode)] = [
      ("plusL", .plusLighter), ("plusD", .plusDarker), ("sourceOver", .normal), ("destOver", .destinationOver),
      ("destIn", .destinationIn), ("destOut", .destinationOut),
    ]
    return .word(
      "compositing filter", modes.prefix { $0.value != .plusLighter }.map { ($0 + "BlendMode", $1) } + others + modes)
  }()
}
