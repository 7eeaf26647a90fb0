import ReelGraphics

/// Holds a recording's still areas still. A video codec sends them a little differently with every key frame, and
/// goes on refining them between; a GIF would pay for each of those changes.
///
/// It judges blocks and not pixels, so that a fade, or the faint edge of something that moves, passes whole. So does
/// whatever the scene itself has changed.
final class NoiseGate: @unchecked Sendable {
  // Safe because it is given a frame only once it has returned the last.
  private enum Verdict {
    case invisible, noise, change
  }

  private static let blockSide: Int = 8

  /// No pixel of a block that is held may be further off than this many times the mean error that is allowed.
  private static let peakRatio: Int = 12

  /// Noise has no direction. A block whose mean colour has moved by this many levels is fading, or has faded.
  private static let maxDrift: Int = 2

  /// A difference of one level is not worth an image.
  private static let minVisibleError: Int = 4

  /// The squared error, over three channels, that counts as noise.
  private let meanError: Int
  private let drawnChanges: (Int) -> PixelRect
  private let framesPerSecond: Int
  private var frame: Int
  private var recorded: Canvas = Canvas()
  private var held: Bitmap?

  /// The blocks that are held with an error, each with the frame in which it last changed.
  private var lastChanges: [PixelRect: Int] = [:]

  /// Nil if the source has no noise, or the quality must keep it.
  init?(for source: any FrameSource, quality: GIFQuality) {
    guard source.clip.isNoisy, quality.budget.noise > 0 else { return nil }
    meanError = quality.budget.noise
    drawnChanges = source.drawnChanges()
    framesPerSecond = max(1, Int(saturating: source.clip.rate.perSecond))
    frame = source.clip.frames.lowerBound
  }

  /// The patch that takes the steadied picture on. Only pixels decide it, and never the bounds of `patch`.
  func steadied(_ patch: Bitmap) -> Bitmap {
    defer { frame += 1 }
    let drawn: PixelRect = drawnChanges(frame)
    guard let held else {
      recorded.take(patch)
      held = patch.cropped(to: patch.bounds)
      return patch
    }
    let changed: [PixelRect] = recorded.picture.cells(ofSide: Self.blockSide, changedBy: patch)
    recorded.take(patch)
    var passed: [PixelRect] = []
    for block in changed {
      let verdict: Verdict = block.intersection(drawn).isEmpty ? judge(block, against: held) : .change
      lastChanges[block] = verdict == .noise ? frame : nil
      if verdict == .change { passed.append(block) }
    }
    // What has stayed for a second is no flicker, but the picture.
    for (block, lastChange) in lastChanges where frame - lastChange >= framesPerSecond {
      lastChanges[block] = nil
      passed.append(block)
    }
    for block in passed { held.copy(from: recorded.picture, in: block) }
    return held.cropped(to: passed.reduce(.empty) { $0.union($1) })
  }

  private func judge(_ block: PixelRect, against held: Bitmap) -> Verdict {
    var (total, peak): (Int, Int) = (0, 0)
    var drift: SIMD3<Int> = .zero
    for y in block.rows {
      let (old, new): (Row<Pixel>, Row<Pixel>) = (held.row(y, block.columns), recorded.picture.row(y, block.columns))
      for x in 0..<old.count where old[x] != new[x] {
        let error: Int = old[x].error(against: new[x])
        guard error <= Self.peakRatio &* meanError, old[x].alpha == new[x].alpha else { return .change }
        (total, peak) = (total &+ error, max(peak, error))
        drift &+= SIMD3(new[x].red &- old[x].red, new[x].green &- old[x].green, new[x].blue &- old[x].blue)
      }
    }
    guard total <= meanError * block.area, max(drift.max(), -drift.min()) < Self.maxDrift * block.area else {
      return .change
    }
    return peak < Self.minVisibleError ? .invisible : .noise
  }
}
