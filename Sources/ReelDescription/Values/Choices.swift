extension Reel {
  /// Which of a color's two forms is shown.
  public enum Appearance: String, CaseIterable, Sendable {
    case light, dark
  }

  /// The shape of a rounded corner.
  public enum CornerCurve: String, CaseIterable, Sendable {
    case circular, continuous
  }

  /// A corner of a layer's bounds.
  public enum Corner: String, CaseIterable, Sendable {
    case topLeft, topRight, bottomLeft, bottomRight
  }

  /// How a layer is combined with what lies under it. The last seven are Porter and Duff's, and act inside its bounds.
  public enum BlendMode: String, CaseIterable, Sendable {
    case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, hardLight, softLight
    case difference, exclusion, hue, saturation, color, luminosity, plusLighter, plusDarker
    case sourceIn, sourceOut, sourceAtop, destinationOver, destinationIn, destinationOut, xor
  }

  /// The frosted glass of iOS, in the form that the appearance chooses.
  public enum Material: String, CaseIterable, Sendable {
    case ultraThin, thin, regular, thick, chrome
  }

  /// The ends of a stroke.
  public enum LineCap: String, CaseIterable, Sendable {
    case butt, round, square
  }

  /// The corners of a stroke.
  public enum LineJoin: String, CaseIterable, Sendable {
    case miter, round, bevel
  }

  /// How a picture is drawn larger than it is: smoothly, or as sharp squares.
  public enum MagnificationFilter: String, CaseIterable, Sendable {
    case linear, nearest
  }

  /// How contents of a fixed size are fitted into a layer's bounds.
  public enum ContentsGravity: String, CaseIterable, Sendable {
    case resize, resizeAspect, resizeAspectFill
    case center, top, bottom, left, right, topLeft, topRight, bottomLeft, bottomRight
  }
}
