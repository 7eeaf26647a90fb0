import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension LayerKey<Reel.Layer> {
  /// The filters, glass and blend mode of every layer. A material comes before the keys that may change it.
  static let effects: [Self] = [
    Self("blur", \.blur, .length, into: \.effects.blur),
    Self("saturation", \.saturation, .factor, into: \.effects.saturation),
    Self("hueRotation", \.hueRotation, .angle, into: \.effects.hueRotation),
    Self("contrast", \.contrast, .factor, into: \.effects.contrast),
    Self("brightness", \.brightness, .factor, into: \.effects.brightness),
    Self(
      Field("material", \.material, material) {
        $0.effects.apply($1)
      }),
    Self("backdropBlur", \.backdropBlur, .length, into: \.effects.backdropBlur),
    Self("backdropSaturation", \.backdropSaturation, .factor, into: \.effects.backdropSaturation),
    Self("blendMode", \.blendMode, .choice("blend mode"), into: \.effects.blendMode),
    Self(
      Field(
        "compositingFilter", \.blendMode, filterName,
        help: "The same, by Core Animation's names, such as `multiplyBlendMode`.")),
    Self(
      Field("isolated", \.isIsolated, .boolean, into: \.effects.isIsolated)),
  ]

  private static let material: ValueType<Reel.Material, Material.Recipe> = ValueType<Reel.Material, Material>.choice(
    "material"
  )
  .then { $0.recipe(isDark: $1.environment.isDark) }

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
