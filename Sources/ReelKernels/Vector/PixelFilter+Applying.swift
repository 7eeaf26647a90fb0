import ReelGraphics

extension PixelFilter {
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
