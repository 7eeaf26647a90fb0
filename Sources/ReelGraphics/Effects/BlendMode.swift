/// How a picture is combined with what lies under it.
package enum BlendMode: String, CaseIterable, Sendable {
  // The W3C's, from "Compositing and Blending".
  case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, hardLight, softLight
  case difference, exclusion, hue, saturation, color, luminosity

  case plusLighter, plusDarker

  // Porter and Duff's.
  case sourceAtop, destinationOver, destinationIn, destinationOut, xor

  /// Whether it works on coverage, and so has to be told where to stop.
  package var isPorterDuff: Bool {
    [.sourceAtop, .destinationOver, .destinationIn, .destinationOut, .xor].contains(self)
  }
}
