import ReelGraphics

/// Roughly the memory that a drawable's tables take once it is drawn: coverage, gradients and blurs.
struct Footprint {
  static let zero: Footprint = Footprint(bytes: 0, partCount: 0)

  let bytes: Int

  /// The drawables among which those bytes are spread.
  var partCount: Int = 1

  static func + (a: Footprint, b: Footprint) -> Footprint {
    Footprint(bytes: a.bytes + b.bytes, partCount: a.partCount + b.partCount)
  }
}

/// How many bytes a worker may keep while it paints one frame. What may not be kept is made again for each use.
enum CacheBudget: Equatable {
  /// All the frame's tables fit the limit at once, as painting in bands needs.
  case ample

  /// The frame is painted whole, and lets go in turn of each part that is larger than its share.
  case shared(bytesPerPart: Int, blurBytes: Int)

  /// Enough for ordinary scenes, while thousands of shadows would take gigabytes.
  private static let leastLimit: Int = 96 << 20

  /// The limit grows with a large canvas: to four bitmaps of its size.
  private static let limitPerPixel: Int = 4 * MemoryLayout<Pixel>.stride

  /// A frame past the limit gains little from keeping things, so its parts and its blurs each get only this much.
  private static let reducedLimit: Int = 32 << 20

  static func standardLimit(for canvas: PixelRect) -> Int { max(leastLimit, limitPerPixel * canvas.area) }

  /// Equal shares bound the sum without an account of what earlier frames have left.
  static func sharing(_ limit: Int, among partCount: Int) -> CacheBudget {
    let bytes: Int = min(limit, reducedLimit)
    return .shared(bytesPerPart: bytes / max(1, partCount), blurBytes: bytes)
  }

  /// Past this, a cache of blurs is emptied.
  var blurBytes: Int {
    if case .shared(_, let bytes) = self { bytes } else { .max }
  }

  /// Whether the part may keep its tables after it is drawn.
  func allows(_ part: some Drawable) -> Bool {
    if case .shared(let bytes, _) = self { part.footprint.bytes <= bytes } else { true }
  }
}
