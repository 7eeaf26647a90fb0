import ReelGraphics

/// A colour filter and a tint after it, as the kernels take them.
package struct PixelFilter: Hashable {
  private static let luminance: SIMD4<Float> = SIMD4<Float>(ColorFilter.luminance)

  package let luminance: SIMD4<Float> = Self.luminance
  package let red: SIMD4<Float>
  package let green: SIMD4<Float>
  package let blue: SIMD4<Float>
  package let alpha: SIMD4<Float>
  package let tint: SIMD4<Float>

  /// A pixel keeps this share of its colour. To that is added a polynomial in its luminance, whose coefficients are
  /// `tone`, the constant first.
  package let keptShare: Float
  package let tone: SIMD4<Float>

  package init(_ filter: ColorFilter, tint: Color = .white) {
    (red, green, blue) = (SIMD4<Float>(filter.red), SIMD4<Float>(filter.green), SIMD4<Float>(filter.blue))
    alpha = SIMD4<Float>(filter.alpha)
    self.tint = SIMD4<Float>(SIMD4(tint.red, tint.green, tint.blue, 1))
    let (amount, curve): (Double, SIMD4<Double>) = (filter.tone?.amount ?? 0, filter.tone?.curve ?? .zero)
    let square: Double = 3 * (curve.x - 2 * curve.y + curve.z)
    let cube: Double = curve.w - curve.x + 3 * (curve.y - curve.z)
    keptShare = Float(1 - amount)
    tone = SIMD4<Float>(SIMD4(curve.x, 3 * (curve.y - curve.x), square, cube) * amount)
  }
}
