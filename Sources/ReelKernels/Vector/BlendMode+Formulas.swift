import ReelGraphics

extension BlendMode {
  /// Keeps a division finite, where its result is then clamped or not used.
  @inline(__always) private static var tiny: Float { 1e-6 }

  /// Where the mode is a constant, the switch is compiled away.
  @inline(__always) func blend(_ sourcePixel: Pixel, over backdropPixel: Pixel) -> Pixel {
    let (source, backdrop): (FloatPixel, FloatPixel) = (FloatPixel(sourcePixel), FloatPixel(backdropPixel))
    @inline(__always) func sum(_ sourceShare: Float, _ backdropShare: Float) -> FloatPixel {
      FloatPixel(
        color: source.color * sourceShare + backdrop.color * backdropShare,
        alpha: source.alpha * sourceShare + backdrop.alpha * backdropShare)
    }
    var result: FloatPixel = sum(1 - backdrop.alpha, 1 - source.alpha)
    switch self {
    case .xor: break
    case .sourceIn: result = sum(backdrop.alpha, 0)
    case .sourceOut: result = sum(1 - backdrop.alpha, 0)
    case .sourceAtop: result = sum(backdrop.alpha, 1 - source.alpha)
    case .destinationOver: result = sum(1 - backdrop.alpha, 1)
    case .destinationIn: result = sum(0, source.alpha)
    case .destinationOut: result = sum(0, 1 - source.alpha)
    case .plusLighter: result = sum(1, 1)
    case .plusDarker:
      result = sum(1, 1)
      let excess: Float = (result.alpha - 1).atLeast(0)
      result.color = result.color.map { $0 - excess }
    default:
      let overlap: Float = source.alpha * backdrop.alpha
      result = FloatPixel(
        color: result.color + mix(source.straight, over: backdrop.straight) * overlap, alpha: result.alpha + overlap)
    }
    return result.pixel
  }

  /// The colour where both are opaque.
  @inline(__always) private func mix(_ source: Channels, over backdrop: Channels) -> Channels {
    switch self {
    case .hue: Self.lit(Self.saturated(source, as: backdrop), as: backdrop)
    case .saturation: Self.lit(Self.saturated(backdrop, as: source), as: backdrop)
    case .color: Self.lit(source, as: backdrop)
    case .luminosity: Self.lit(backdrop, as: source)
    default:
      Channels(
        red: mix(source.red, over: backdrop.red), green: mix(source.green, over: backdrop.green),
        blue: mix(source.blue, over: backdrop.blue))
    }
  }

  @inline(__always) private func mix(_ source: Float, over backdrop: Float) -> Float {
    switch self {
    case .multiply: return source * backdrop
    case .screen: return source + backdrop - source * backdrop
    case .overlay: return Self.hardLight(backdrop, over: source)
    case .darken: return source.atMost(backdrop)
    case .lighten: return source.atLeast(backdrop)
    case .colorDodge: return (backdrop / (1 - source).atLeast(Self.tiny)).atMost(1)
    case .colorBurn:
      // Unpremultiplying may leave white just short of 1.
      let gap: Float = 1 - backdrop
      return 1 - ((gap > Self.tiny ? gap : 0) / source.atLeast(Self.tiny)).atMost(1)
    case .hardLight: return Self.hardLight(source, over: backdrop)
    case .softLight:
      let (curve, root): (Float, Float) = (((16 * backdrop - 12) * backdrop + 4) * backdrop, backdrop.squareRoot())
      let (darker, lighter): (Float, Float) = (backdrop * (1 - backdrop), (backdrop <= 0.25 ? curve : root) - backdrop)
      return backdrop + (2 * source - 1) * (source <= 0.5 ? darker : lighter)
    case .difference: return abs(source - backdrop)
    case .exclusion: return source + backdrop - 2 * source * backdrop
    default: return source
    }
  }

  @inline(__always) private static func hardLight(_ source: Float, over backdrop: Float) -> Float {
    let (darker, lighter): (Float, Float) = (2 * source * backdrop, 1 - 2 * (1 - source) * (1 - backdrop))
    return source <= 0.5 ? darker : lighter
  }

  @inline(__always) private static func saturated(_ color: Channels, as model: Channels) -> Channels {
    let least: Float = color.least
    return color.map { $0 - least } * ((model.most - model.least) / (color.most - least).atLeast(tiny))
  }

  /// With the model's luminosity, and drawn towards grey as far as it takes to fit from 0 to 1.
  @inline(__always) private static func lit(_ color: Channels, as model: Channels) -> Channels {
    let weights = SIMD4<Float>(0.3, 0.59, 0.11, 0)
    let (own, light): (Float, Float) = (color.weighted(by: weights), model.weighted(by: weights))
    let chroma: Channels = color.map { $0 - own }
    let room: Float = (light / (-chroma.least).atLeast(tiny)).atMost((1 - light) / chroma.most.atLeast(tiny)).atMost(1)
    return chroma.map { light + $0 * room }
  }
}
