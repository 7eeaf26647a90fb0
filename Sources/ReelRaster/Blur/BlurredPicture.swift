import ReelGraphics
import ReelKernels

/// All that a blur in colour depends on.
struct BlurredPicture: Hashable {
  let grid: BlurGrid

  /// Applied before the blur.
  var filter: PixelFilter?

  /// The samples past whose edge the outermost go on; nil for transparency around the caster.
  var edge: PixelRect?

  /// A pixel for each cell, from the origin. Only as many rows of numbers as the kernel has taps are held at a time.
  func bitmap(context: PaintContext) -> Bitmap {
    let kernel = GaussianKernel(sigma: grid.sigma, kernels: context.kernels)
    let (taps, width): (Int, Int) = (2 * kernel.radius + 1, CellReader.channelCount * grid.area.width)
    let read: PixelRect = grid.area.grown(by: kernel.radius)
    let reader = CellReader(self, cells: read, context: context)
    let result = Bitmap(unfilled: PixelRect(width: grid.area.width, height: grid.area.height))

    // Each row is kept twice, so that the last `taps` of them always lie one after another.
    let ring = Plane<Float>(unfilled: PixelRect(width: width, height: 2 * taps))
    let sums = Plane<Float>(count: width, filledWith: 0)
    var repeatCount: Int = 0
    for step in 0..<read.height where !context.isAbandoned() {
      let slot: Int = step % taps
      repeatCount = reader.read(row: read.minY + step) ? 0 : repeatCount + 1
      if repeatCount == 0 {
        context.kernels.convolve(
          reader.levels.elements, step: CellReader.channelCount, weights: kernel.weights.elements, into: ring.row(slot))
      } else if repeatCount < taps {
        ring.row(slot).copy(from: ring.row((step - 1) % taps))
      }
      if repeatCount < taps { ring.row(slot + taps).copy(from: ring.row(slot)) }
      let y: Int = step + 1 - taps
      guard y >= 0 else { continue }
      guard repeatCount < taps else {
        result.row(y).copy(from: result.row(y - 1))
        continue
      }
      let window: Row<Float> = ring.elements.part((slot + 1) * width..<(slot + 1 + taps) * width)
      context.kernels.convolve(window, step: width, weights: kernel.weights.elements, into: sums.elements)
      Self.round(sums.elements, into: result.row(y))
    }
    return result
  }

  private static func round(_ levels: Row<Float>, into row: Row<Pixel>) {
    for x in 0..<row.count {
      @inline(__always) func byte(_ channel: Int) -> UInt32 {
        (levels[4 &* x &+ channel] + .roundingBias).bitPattern & 255
      }
      row[x] = Pixel(bits: byte(0) | byte(1) &<< 8 | byte(2) &<< 16 | byte(3) &<< 24)
    }
  }
}
