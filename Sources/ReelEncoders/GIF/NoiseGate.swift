import ReelGraphics

/// Holds a recording's still areas still. A video codec sends them a little differently with every key frame, and
/// goes on refining them between; a GIF would pay for each of those changes.
///
/// It judges blocks and not pixels, so that a fade, or the faint edge of something that moves, passes whole.
final class NoiseGate {
  private static let blockSide: Int = 8

  /// No pixel of a block that is held may be further off than this many times the mean error that is allowed.
  private static let peakRatio: Int = 12

  /// Noise has no direction. A block whose mean colour has moved by this many levels is fading, or has faded.
  private static let maxDrift: Int = 2

  private let meanError: Int
  private var recorded: Canvas = Canvas()
  private var held: Bitmap?

  /// `meanError` is the squared error, over three channels, that counts as noise.
  init(meanError: Int) {
    self.meanError = meanError
  }

  /// The patch that takes the steadied picture on. Only pixels decide it, and never the bounds of `patch`.
  func steadied(_ patch: Bitmap) -> Bitmap {
    let changed: PixelRect = recorded.apply(patch)
    guard let held else {
      held = patch.cropped(to: patch.bounds)
      return patch
    }
    var passed: PixelRect = .empty
    let side: Int = Self.blockSide
    for y in stride(from: changed.minY / side * side, to: changed.maxY, by: side) {
      for x in stride(from: changed.minX / side * side, to: changed.maxX, by: side) {
        let block: PixelRect = PixelRect(columns: x..<x + side, rows: y..<y + side).intersection(held.bounds)
        guard !isNoise(in: block, against: held) else { continue }
        held.copy(from: recorded.picture, in: block)
        passed = passed.union(block)
      }
    }
    return held.cropped(to: passed)
  }

  private func isNoise(in block: PixelRect, against held: Bitmap) -> Bool {
    var total: Int = 0
    var drift: SIMD3<Int> = .zero
    for y in block.rows {
      let (old, new): (Row<Pixel>, Row<Pixel>) = (held.row(y, block.columns), recorded.picture.row(y, block.columns))
      for x in 0..<old.count where old[x] != new[x] {
        let error: Int = old[x].error(against: new[x])
        guard error <= Self.peakRatio &* meanError, old[x].alpha == new[x].alpha else { return false }
        total &+= error
        drift &+= SIMD3(new[x].red &- old[x].red, new[x].green &- old[x].green, new[x].blue &- old[x].blue)
      }
    }
    return total <= meanError * block.area && max(drift.max(), -drift.min()) < Self.maxDrift * block.area
  }
}
