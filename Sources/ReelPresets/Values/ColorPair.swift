import ReelGraphics
import ReelSchema

/// A colour's forms in the two appearances.
struct ColorPair: Sendable {
  var light: Color
  var dark: Color

  init(_ light: Color, _ dark: Color? = nil) {
    self.light = light
    self.dark = dark ?? light
  }

  subscript(appearance: Appearance) -> Color { appearance == .light ? light : dark }

  static let table: Keys<ColorPair> = Keys(
    "a pair of colors",
    [
      Key("light", \.light, .color, isRequired: true, "The color in the light appearance."),
      Key("dark", \.dark, .color, isRequired: true, "The color in the dark appearance."),
    ])
}
