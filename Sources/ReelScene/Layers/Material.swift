import ReelGraphics

/// The frosted glass of iOS.
package enum Material: String, CaseIterable, Sendable {
  case ultraThin, thin, regular, thick, chrome

  package final class Recipe: Sendable {
    let radius: Double
    let saturation: Double
    let brightness: Double
    let tone: ColorFilter.Tone

    fileprivate init(
      _ radius: Double, _ saturation: Double, _ amount: Double, _ brightness: Double, _ curve: SIMD4<Double>
    ) {
      self.radius = radius
      self.saturation = saturation
      self.brightness = brightness
      tone = ColorFilter.Tone(amount: amount, curve: curve)
    }
  }

  /// These give 36 colours that Vercantez/openuikit measured on iOS 26.1, to within 1.6 levels.
  package func recipe(isDark: Bool) -> Recipe {
    switch (self, isDark) {
    // The radius, the saturation, the tone's amount, the brightness, and the tone's curve.
    case (.ultraThin, false): Recipe(22.5, 1.1, 0.5, 0.12, [0.45, 0.55, 0.65, 0.68])
    case (.ultraThin, true): Recipe(22.5, 1.1, 0.5, 0, [0.24, 0.24, 0.3, 0.39])
    case (.thin, false): Recipe(30, 1.35, 0.6, 0.12, [0.725, 0.825, 0.76, 0.73])
    case (.thin, true): Recipe(30, 1.35, 0.6, 0, [0.2, 0.21, 0.1, 0.15])
    case (.regular, false): Recipe(30, 1.5, 0.75, 0.1, [0.9, 0.83, 0.925, 0.815])
    case (.regular, true): Recipe(30, 1.5, 0.75, 0, [0.16, 0.26, 0.1, 0.1])
    case (.thick, false): Recipe(45, 1.5, 0.88, 0.045, [0.99, 0.95, 0.98, 0.905])
    case (.thick, true): Recipe(45, 1.5, 0.88, 0, [0.14, 0.16, 0.1, 0.03])
    case (.chrome, false): Recipe(22.5, 1.1, 0.75, 0.1, [0.8, 0.9, 1.1, 0.825])
    case (.chrome, true): Recipe(22.5, 2, 0.75, -0.1, [0.23, 0.52, 0.27, 0.255])
    }
  }
}
