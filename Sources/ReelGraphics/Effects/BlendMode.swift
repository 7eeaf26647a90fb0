/// How a picture is combined with what lies under it.
package enum BlendMode: String, CaseIterable, Sendable {
  // The W3C's, from "Compositing and Blending".
  case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, hardLight, softLight
  case difference, exclusion, hue, saturation, color, luminosity

  case plusLighter, plusDarker

  // Porter and Duff's.
  case sourceIn, sourceOut, sourceAtop, destinationOver, destinationIn, destinationOut, xor

  /// Whether it works on coverage, and so has to be told where to stop.
  package var isPorterDuff: Bool {
    erasesWhereClear || [.sourceAtop, .destinationOver, .destinationOut, .xor].contains(self)
  }

  /// Whether it changes what lies under a clear pixel too.
  package var erasesWhereClear: Bool { self == .destinationIn || self == .sourceIn || self == .sourceOut }
}
