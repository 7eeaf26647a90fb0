import ReelGraphics

/// A colour filter and a tint after it, as the kernels take them.
struct PixelFilter: Hashable {
  private static let luminance: SIMD4<Float> = SIMD4<Float>(ColorFilter.luminance)

  private let luminance: SIMD4<Float> = Self.luminance
  private let red: SIMD4<Float>
  private let green: SIMD4<Float>
  private let blue: SIMD4<Float>
  private let alpha: SIMD4<Float>
  private let tint: SIMD4<Float>

  /// The share of its own colour that a pixel keeps, and the polynomial in its luminance that is added, from the constant up.
  private let keptShare: Float
  private let tone: SIMD4<Float>

  init(_ filter: ColorFilter, tint: Color = .white) {
    (red, green, blue) = (SIMD4<Float>(filter.red), SIMD4<Float>(filter.green), SIMD4<Float>(filter.blue))
    alpha = SIMD4<Float>(filter.alpha)
    self.tint = SIMD4<Float>(SIMD4(tint.red, tint.green, tint.blue, 1))
    let (amount, curve): (Double, SIMD4<Double>) = (filter.tone?.amount ?? 0, filter.tone?.curve ?? .zero)
    let square: Double = 3 * (curve.x - 2 * curve.y + curve.z)
    let cube: Double = curve.w - curve.x + 3 * (curve.y - curve.z)
    keptShare = Float(1 - amount)
    tone = SIMD4<Float>(SIMD4(curve.x, 3 * (curve.y - curve.x), square, cube) * amount)
  }

  @inline(__always) func apply(to pixel: Pixel) -> Pixel {
    let input = FloatPixel(pixel)
    let straight: Channels = input.straight
    let light: Float = straight.weighted(by: luminance)
    let grey: Float = tone.x + light * (tone.y + light * (tone.z + light * tone.w))
    let toned: Channels = straight.map { $0 * keptShare + grey }
    @inline(__always) func channel(_ weights: SIMD4<Float>) -> Float {
      toned.weighted(by: weights).atLeast(0).atMost(1)
    }
    let opacity: Float = input.alpha * channel(alpha)
    let color = Channels(red: channel(red) * tint.x, green: channel(green) * tint.y, blue: channel(blue) * tint.z)
    return FloatPixel(color: color * opacity, alpha: opacity).pixel
  }
}
