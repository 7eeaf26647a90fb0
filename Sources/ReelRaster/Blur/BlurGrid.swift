import ReelGraphics
import ReelKernels

/// All that the blur of a node, its caster, depends on. The grid's cells may be larger than pixels.
struct BlurGrid: Hashable {
  /// A blur is taken on the coarsest grid on which its sigma is at least this many cells, which keeps it within
  /// 3 levels of the Gaussian.
  static let minSigma: Double = 2.75

  /// The most samples of the caster along a cell's side. More would change less than a level.
  private static let maxSamples: Int = 8

  /// What stretching the cells back to pixels adds to the blur: the variance of a tent one cell in radius.
  private static let varianceOfStretching: Double = 1 / 6

  /// However little of a shadow is seen, this many cells (64 x 64) count as cheap.
  static let cheapArea: Int = 4096

  let caster: DisplayNode

  /// From the caster's coordinates to cells.
  let transform: Transform
  var samples: Int
  let sigma: Double

  /// The cells that are computed.
  var area: PixelRect

  /// Of the levels, or of a picture made from them: both take four bytes a cell.
  var byteCount: Int { area.area * MemoryLayout<Float>.stride }

  /// The side of a cell in pixels: a power of two.
  static func cellSize(forSigma sigma: Double) -> Double { max(1, (sigma / minSigma).binade) }

  /// `transform` leads to pixels, `sigma` is in pixels, and `needed` is the part of them that can be seen.
  init(caster: DisplayNode, transform: Transform, sigma pixelSigma: Double, needed: Rect) {
    let cellSize: Double = Self.cellSize(forSigma: pixelSigma)
    let toCells = Transform(scale: 1 / cellSize)
    self.caster = caster
    self.transform = transform.followed(by: toCells)
    samples = Int(min(cellSize, Double(Self.maxSamples)))
    let variance: Double =
      pixelSigma * pixelSigma / (cellSize * cellSize) - (cellSize > 1 ? Self.varianceOfStretching : 0)
    sigma = variance.squareRoot()

    // A shadow of ordinary size is computed whole, so that one grid serves wherever it moves.
    let radius: Int = GaussianKernel.radius(sigma: sigma)
    let whole: PixelRect = PixelRect(enclosing: self.transform.bounds(of: caster.bounds)).grown(by: radius)
    let visible: PixelRect = PixelRect(enclosing: toCells.bounds(of: needed)).grown(by: 1)
    area = whole.area / 2 <= max(visible.area, Self.cheapArea) ? whole : whole.intersection(visible)
  }

  /// From the caster's coordinates to the pixels of which a cell is the mean.
  var toSamples: Transform { transform.followed(by: Transform(scale: Double(samples))) }

  func pixels(of cells: PixelRect) -> PixelRect {
    PixelRect(columns: cells.minX * samples..<cells.maxX * samples, rows: cells.minY * samples..<cells.maxY * samples)
  }

  /// Levels from 0 to 255 over `area`.
  func levels(context: PaintContext) -> Plane<Float> {
    let kernel = GaussianKernel(sigma: sigma, kernels: context.kernels)
    let casterArea = PixelRect(enclosing: transform.bounds(of: caster.bounds))
    return kernel.blur(alpha(in: casterArea.intersection(area.grown(by: kernel.radius)), context: context), into: area)
  }

  /// The caster's mean alpha in each cell.
  private func alpha(in cells: PixelRect, context: PaintContext) -> Plane<Float> {
    let placement = Placement(transform: toSamples, viewport: pixels(of: cells), isCaster: true)
    let drawable: any Drawable = context.drawable(for: caster, placement: placement)
    let alpha = Plane<Float>(cells, filledWith: 0)
    let columnSums = Plane<Int32>(unfilled: PixelRect(width: cells.width * samples, height: 1))
    for band in cells.bands(ofHeight: PaintContext.bandHeight / samples) where !context.isAbandoned() {
      context.withScratch(pixels(of: band)) { picture in
        drawable.paint(picture.bounds, on: picture, context: context)
        for y in band.rows { average(picture, into: alpha.row(y), top: y * samples, sums: columnSums.elements) }
      }
    }
    return alpha
  }

  private func average(_ picture: Bitmap, into cells: Row<Float>, top: Int, sums: Row<Int32>) {
    sums.fill(with: 0)
    for y in top..<top + samples {
      let pixels: Row<Pixel> = picture.row(y)
      for x in 0..<sums.count { sums[x] &+= Int32(truncatingIfNeeded: pixels[x].bits &>> 24) }
    }
    var count: Int = sums.count
    while count > cells.count {
      count /= 2
      for x in 0..<count { sums[x] = sums[2 &* x] &+ sums[2 &* x &+ 1] }
    }
    let weight: Float = 1 / Float(samples * samples)
    for x in 0..<cells.count { cells[x] = Float(sums[x]) * weight }
  }
}
