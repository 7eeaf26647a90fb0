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
struct CacheBudget {
  /// For a frame whose tables all fit the limit.
  static let unlimited: CacheBudget = CacheBudget(bytesPerPart: .max, blurBytes: .max)

  /// Enough for ordinary scenes, while thousands of shadows would take gigabytes.
  private static let leastLimit: Int = 96 << 20

  /// The limit grows with a large canvas: to four bitmaps of its size.
  private static let limitPerPixel: Int = 4 * MemoryLayout<Pixel>.stride

  /// A frame past the limit gains little from keeping things, so its parts and its blurs each get only this much.
  private static let reducedLimit: Int = 32 << 20

  /// Every part has an equal share, which bounds the sum without an account of what earlier frames have left.
  let bytesPerPart: Int

  /// Past this, a cache of blurs is emptied.
  let blurBytes: Int

  /// Bands need every part's tables at once. Without them a frame is painted whole, and lets go of each part in turn.
  var allowsBands: Bool { bytesPerPart == .max }

  static func standardLimit(for canvas: PixelRect) -> Int { max(leastLimit, limitPerPixel * canvas.area) }

  /// For a frame that is painted whole.
  static func sharing(_ limit: Int, among partCount: Int) -> CacheBudget {
    let bytes: Int = min(limit, reducedLimit)
    return CacheBudget(bytesPerPart: bytes / max(1, partCount), blurBytes: bytes)
  }

  func allows(_ part: Footprint) -> Bool { part.bytes <= bytesPerPart }
}
