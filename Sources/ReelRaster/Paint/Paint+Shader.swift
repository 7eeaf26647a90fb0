import ReelGraphics

extension Paint {
  /// A shader that is valid inside `bounds`.
  func shader(placement: Placement, bounds: PixelRect) -> any Shader {
    func toUnit(of rect: Rect) -> Transform {
      Transform(unitSquareTo: rect).followed(by: placement.transform).inverse ?? .identity
    }
    switch self {
    case .color(let color):
      return StripeShader(Pixel(color.multiplied(by: placement.tint)))
    case .gradient(let gradient, let rect):
      return gradient.shader(toUnit: toUnit(of: rect), tint: placement.tint, bounds: bounds)
    case .image(let image, let rect):
      return ImageShader(image, toUnit: toUnit(of: rect), tint: placement.tint, bounds: bounds)
    }
  }
}
