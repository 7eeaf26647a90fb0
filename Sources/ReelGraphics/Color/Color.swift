/// Gamma-encoded sRGB with straight alpha. Channels run from 0 to 1, but may overshoot while they animate.
@usableFromInline
package struct Color: Hashable, Sendable {
  @usableFromInline package var red: Double
  @usableFromInline package var green: Double
  @usableFromInline package var blue: Double
  @usableFromInline package var alpha: Double

  @inlinable package static var clear: Color { Color(white: 0, alpha: 0) }
  package static let black: Color = Color(white: 0)
  package static let white: Color = Color(white: 1)

  @inlinable package init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
    self.red = red
    self.green = green
    self.blue = blue
    self.alpha = alpha
  }

  @inlinable package init(white: Double, alpha: Double = 1) {
    self.init(red: white, green: white, blue: white, alpha: alpha)
  }

  /// From `0xRRGGBB`.
  @inlinable package init(hex: UInt32, alpha: Double = 1) {
    self.init(
      red: Double(hex >> 16 & 255) / 255, green: Double(hex >> 8 & 255) / 255, blue: Double(hex & 255) / 255,
      alpha: alpha)
  }

  @inlinable package func withAlpha(_ alpha: Double) -> Color {
    Color(red: red, green: green, blue: blue, alpha: alpha)
  }

  /// The colour with `change` applied to red, green and blue.
  @inlinable package func mapChannels(_ change: (Double) -> Double) -> Color {
    Color(red: change(red), green: change(green), blue: change(blue), alpha: alpha)
  }

  @inlinable package func multiplied(by other: Color) -> Color {
    Color(red: red * other.red, green: green * other.green, blue: blue * other.blue, alpha: alpha * other.alpha)
  }

  @inlinable package func blended(with other: Color, by t: Double) -> Color {
    Color(
      red: red.blended(with: other.red, by: t), green: green.blended(with: other.green, by: t),
      blue: blue.blended(with: other.blue, by: t), alpha: alpha.blended(with: other.alpha, by: t))
  }
}
