import ReelGraphics

/// What is painted over a picture's own pixels, before anything else sees them.
package struct Retouching: Hashable, Sendable {
  package struct Redaction: Hashable, Sendable {
    package let frames: ClosedRange<Int>

    /// In the upright picture's pixels.
    package let rect: Rect

    package init(frames: ClosedRange<Int>, rect: Rect) { (self.frames, self.rect) = (frames, rect) }
  }

  /// How many pixels a value can spread: once where colour is stored at half the size, and again where it is scaled.
  private static let spread: Double = 2
  private static let cover: Pixel = Pixel(red: 0x48, green: 0x48, blue: 0x4C)

  package var redactions: [Redaction] = []

  /// A recorded status bar, in the picture's unit square, which is painted out.
  package var statusBar: Rect?

  package init() {}

  /// `source` with the paint on it.
  package func applied(to source: any ImageSource) -> any ImageSource {
    self == Retouching() ? source : RetouchedSource(source, retouching: self)
  }

  /// `size` is that of the upright picture.
  func applied(to given: ImagePixels, frame: Int, size: Size) -> ImagePixels {
    let covered: [Rect] = redactions.filter { $0.frames.contains(frame) }.map(\.rect)
    guard !covered.isEmpty || statusBar != nil else { return given }
    let bitmap = Bitmap(unfilled: given.bitmap.bounds)
    bitmap.copy(from: given.bitmap)
    let toUnit = Transform(unitSquareTo: Rect(size: Size(1 / size.width, 1 / size.height)))
    let isScaled: Bool = bitmap.bounds.rect.size != size
    for rect in covered {
      let area: Rect = toUnit.followed(by: given.placement).bounds(of: rect.grown(by: Self.spread))
      // Rounding must not add a pixel to an edge that is exact.
      bitmap.fill(
        PixelRect(enclosing: area.grown(by: isScaled ? Self.spread : -1e-6)).intersection(bitmap.bounds),
        with: Self.cover)
    }
    if let statusBar { Self.paintOut(PixelRect(enclosing: given.placement.bounds(of: statusBar)), of: bitmap) }
    var pixels = ImagePixels(bitmap)
    pixels.placement = given.placement
    return pixels
  }

  /// Each row takes the median colour of its outer thirds. There the clock and the symbols are a minority, and no notch lies.
  ///
  /// An older phone turns the whole bar red while it records. That takes the colour under it.
  private static func paintOut(_ wanted: PixelRect, of bitmap: Bitmap) {
    let area: PixelRect = wanted.intersection(bitmap.bounds)
    guard !area.isEmpty else { return }
    func median(ofRow y: Int) -> Pixel {
      let row: Row<Pixel> = bitmap.row(min(y, bitmap.bounds.maxY - 1), area.columns)
      let sides: [Pixel] = Array(row.prefix(row.count / 3 + 1)) + Array(row.suffix(row.count / 3))
      return sides.sorted { $0.red + $0.green + $0.blue < $1.red + $1.green + $1.blue }[sides.count / 2]
    }
    let top: Pixel = median(ofRow: area.minY + area.height / 8)
    let under: Pixel? = top.red > 200 && max(top.green, top.blue) < 100 ? median(ofRow: area.maxY + 1) : nil
    for y in area.rows { bitmap.row(y, area.columns).fill(with: under ?? median(ofRow: y)) }
  }
}

package final class RetouchedSource: StreamedSource {
  package let retouching: Retouching
  private let base: any ImageSource

  fileprivate init(_ base: any ImageSource, retouching: Retouching) {
    self.base = base
    self.retouching = retouching
  }

  package var size: Size { base.size }

  package func pixels(for request: ImageRequest) throws -> ImagePixels {
    retouching.applied(to: try base.pixels(for: request), frame: request.frame, size: size)
  }

  /// A status bar is painted with colours from all along it, so a change in one place can reach any other.
  package func changes(since frame: Int, for request: ImageRequest) -> Rect? {
    let coversAlike: Bool = retouching.redactions.allSatisfy {
      $0.frames.contains(frame) == $0.frames.contains(request.frame)
    }
    return coversAlike && retouching.statusBar == nil ? base.changes(since: frame, for: request) : nil
  }

  package func prepare(forSizesUpTo size: Size) { (base as? any StreamedSource)?.prepare(forSizesUpTo: size) }

  package func expect(_ frames: Set<Int>) { (base as? any StreamedSource)?.expect(frames) }

  package func finishExpecting() { (base as? any StreamedSource)?.finishExpecting() }
}
