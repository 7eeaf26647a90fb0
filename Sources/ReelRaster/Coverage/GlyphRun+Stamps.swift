import ReelGraphics

extension GlyphRun {
  /// In pixels. Larger text has few glyphs to a frame, and is filled as one outline.
  private static let maxStampedHeight: Double = 64

  /// A stamp holds a whole glyph, however little of it is seen, and a file's own glyphs may have any width.
  private static let maxStampedWidth: Double = 1024

  /// As in Skia, a glyph is placed to a quarter of a pixel.
  private static let placesPerPixel: Double = 4

  func isStamped(under transform: Transform) -> Bool {
    let stretch: Double = transform.stretch(at: .zero)
    return transform.isAffine && bounds.height * stretch <= Self.maxStampedHeight
      && widestGlyph * stretch <= Self.maxStampedWidth
      && transform.bounds(of: bounds).size.shorterSide <= 2 * Self.maxStampedHeight
  }

  /// The glyphs' levels are added before any paint is drawn, so letters that join leave no seam.
  func coverage(under transform: Transform, in area: PixelRect, stamps: StampCache) -> Coverage {
    let visible: Rect = transform.source(of: area.rect.grown(by: 1)) ?? .null
    var reach: PixelRect = .empty
    let placed: [(levels: Plane<UInt8>, area: PixelRect)] = glyphs.compactMap { glyph in
      guard glyph.bounds.overlaps(visible) else { return nil }
      let (stamp, x, y): (Stamp, Int, Int) = Stamp.nearest(
        to: .glyph(glyph.glyph), under: glyph.transform.followed(by: transform),
        placesPerPixel: Self.placesPerPixel)
      let levels: Plane<UInt8> = stamps[stamp].levels
      reach = reach.union(levels.bounds.moved(x: x, y: y))
      return (levels, levels.bounds.moved(x: x, y: y))
    }
    let sums = Plane<UInt8>(reach, filledWith: 0)
    let (output, stride): (Row<UInt8>, Int) = (sums.elements, reach.width)
    for (levels, area) in placed where !area.isEmpty {
      let (input, width): (Row<UInt8>, Int) = (levels.elements, area.width)
      let start: Int = (area.minY - reach.minY) * stride + area.minX - reach.minX
      for row in 0..<area.height {
        for column in Swift.stride(from: 0, to: width, by: Stamp.Block.scalarCount) {
          var sum: Stamp.Block = output.vector(at: start &+ row &* stride &+ column)
          let added: Stamp.Block = input.vector(at: row &* width &+ column)
          // Lane by lane, this compiles to one saturating addition.
          for lane in 0..<Stamp.Block.scalarCount { sum[lane] &+= min(added[lane], ~sum[lane]) }
          output.store(sum, at: start &+ row &* stride &+ column)
        }
      }
    }
    return Coverage(sums)
  }
}
