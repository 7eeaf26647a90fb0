import ReelGraphics

/// Text of one style.
package struct StyledRun: Hashable, Sendable {
  package var text: String
  package var style: TextStyle

  package init(_ text: String, style: TextStyle) {
    self.text = text
    self.style = style
  }
}

/// Its lengths are ems of the layer's font size.
package struct TextStyle: Hashable, Sendable {
  package var font: FontRequest = FontRequest()
  package var hasMonospacedDigits: Bool = false

  /// Its font size.
  package var scale: Double = 1
  package var letterSpacing: Double = 0

  /// Nil for the layer's.
  package var color: Color?
  package var isUnderlined: Bool = false
  package var isStruckThrough: Bool = false

  /// The direction of a paragraph that it opens; nil for that of the first letter.
  package var isRightToLeft: Bool?

  package init() {}
}

/// A font as an author asks for it, with the fonts that stand in for the characters that it lacks.
package struct FontRequest: Hashable, Sendable {
  package enum Source: Hashable, Sendable {
    case family(String)
    case file(FontFile)
  }

  package static let defaultFamily: String = "Inter"

  package var source: Source = .family(defaultFamily)
  package var weight: Double = 400
  package var isItalic: Bool = false
  package var language: Language?

  /// Whether a font with no bold face is thickened. That is for emphasis, which must show; a whole text keeps its design.
  package var mayEmbolden: Bool = false

  package init() {}

  /// Of a file, the face that suits it best.
  var face: FontFace? {
    guard case .file(let file) = source else { return nil }
    return FontFace(file: file, index: file.indexOfFace(weight: weight, isItalic: isItalic))
  }
}
