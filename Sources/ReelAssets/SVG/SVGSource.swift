#if SVG
  import ReelGraphics
  import Synchronization

  /// Draws at the very size that is asked for, and again only when that changes.
  final class SVGSource: ImageSource {
    private struct Locked: @unchecked Sendable {
      // Safe because it is only reached through the mutex.
      let document: SVGDocument
    }

    /// Of a larger picture, only the tiles on the canvas are drawn.
    private static let maxWholeArea: Int = 4 << 20
    private static let tileSide: Int = 256

    /// cairo's limits: the side of a surface, and about that of its fixed-point coordinates.
    private static let maxSurfaceSide: Int = 32_000
    private static let longestSide: Double = 4_000_000

    /// Four times a 4K canvas, which only perspective can ask for.
    private static let maxArea: Int = 32 << 20

    let size: Size
    private let name: String
    private let locked: Mutex<Locked>
    private let pictures: PictureCache.Shelf

    init(_ document: SVGDocument, name: String, pictures: PictureCache.Shelf) {
      size = document.size
      locked = Mutex(Locked(document: document))
      self.name = name
      self.pictures = pictures
    }

    func pixels(for request: ImageRequest) throws -> ImagePixels {
      func side(_ wanted: Double) -> Int { Int(wanted.rounded().clamped(to: 1...Self.longestSide)) }
      let whole = PixelRect(width: side(request.size.width), height: side(request.size.height))
      let area: PixelRect = Self.area(of: whole, showing: request.visible)
      guard area.area <= Self.maxArea, max(area.width, area.height) <= Self.maxSurfaceSide else {
        let half = Size(Double(whole.width) / 2, Double(whole.height) / 2)
        return try pixels(for: ImageRequest(frame: 0, size: half, visible: request.visible))
      }
      return try locked.withLock { locked in
        try pictures.pixels(for: [whole.width, whole.height, area.minX, area.minY, area.maxX, area.maxY]) {
          var pixels = ImagePixels(
            try UnreadableInput.naming(name) { try locked.document.picture(of: area, in: whole) })
          pixels.placement = Transform(unitSquareTo: whole.rect.moved(by: area.rect.origin * -1))
          return pixels
        }
      }
    }

    private static func area(of whole: PixelRect, showing visible: Rect) -> PixelRect {
      guard whole.area > maxWholeArea || max(whole.width, whole.height) > maxSurfaceSide else { return whole }
      let seen: PixelRect = PixelRect(enclosing: Transform(unitSquareTo: whole.rect).bounds(of: visible))
        .grown(by: tileSide / 8).intersection(whole)
      func tiles(_ range: Range<Int>) -> Range<Int> {
        range.lowerBound / tileSide * tileSide..<(range.upperBound / tileSide + 1) * tileSide
      }
      return PixelRect(columns: tiles(seen.columns), rows: tiles(seen.rows)).intersection(whole)
    }
  }
#endif
