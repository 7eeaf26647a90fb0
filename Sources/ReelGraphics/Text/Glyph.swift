/// One glyph of one font, in ems from its origin on the baseline. Glyphs compare by identity.
package final class Glyph: Hashable, Sendable {
  /// Empty for a space, and for a glyph that has a picture.
  package let outline: Path

  /// What a colour font draws, whatever the colour of the text.
  package let picture: DisplayNode?

  package init(outline: Path = Path(), picture: DisplayNode? = nil) {
    self.outline = outline
    self.picture = picture
  }

  package static func == (a: Glyph, b: Glyph) -> Bool { a === b }

  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// A glyph at its place and size in a line.
package struct PlacedGlyph: Hashable, Sendable {
  package let glyph: Glyph
  package let origin: Point
  package let scale: Double

  package init(_ glyph: Glyph, at origin: Point, scale: Double) {
    self.glyph = glyph
    self.origin = origin
    self.scale = scale
  }

  package var transform: Transform { Transform(scale: scale, translation: origin) }

  package var bounds: Rect {
    let own: Rect = glyph.outline.bounds
    return own.isEmpty
      ? .null : Rect(origin: own.origin * scale + origin, size: Size(own.width * scale, own.height * scale))
  }
}

/// Outlines that are filled together. It shares them with its font, so a line costs a few words for each glyph.
package struct GlyphRun: Hashable, Sendable {
  package let glyphs: [PlacedGlyph]
  package let bounds: Rect
  package let widestGlyph: Double

  package init(_ glyphs: [PlacedGlyph]) {
    self.glyphs = glyphs
    bounds = glyphs.reduce(.null) { $0.union($1.bounds) }
    widestGlyph = glyphs.reduce(0) { max($0, $1.bounds.width) }
  }

  package var path: Path {
    glyphs.reduce(into: Path()) { path, placed in
      path.append(placed.glyph.outline.mapPoints { $0 * placed.scale + placed.origin })
    }
  }

  /// Leaves the glyphs out, because a line is hashed in every frame.
  package func hash(into hasher: inout Hasher) {
    hasher.combine(glyphs.count)
    hasher.combine(bounds)
  }
}
