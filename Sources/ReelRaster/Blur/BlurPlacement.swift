import ReelGraphics

/// A blur's grid under a placement, and where its cells then lie.
struct BlurPlacement {
  /// In pixels. Far beyond any canvas, it only keeps the arithmetic finite.
  private static let maxSigma: Double = 1e12

  /// A scale is rounded down to a power of two, so it is first multiplied by nearly 2. That gives from 0.95 to 1.9 times
  /// the canvas's scale. With exactly 2, a layer at its own size would get a picture twice as large.
  private static let headroomForRounding: Double = 1.9

  /// Under perspective, the picture may have twice the canvas's pixels each way.
  private static let maxPixelsPerCanvasPixel: Int = 4

  /// Keeps the transform to the picture invertible, however large or small the layer is.
  private static let scales: ClosedRange<Double> = 1e-9...1e3

  let grid: BlurGrid

  /// A cell's side, and where the grid's origin lies: on the canvas, or for a grid in the layer's plane, in the layer.
  let cellSize: Double
  let origin: Point

  /// A grid that is upright on the canvas, for an affine placement.
  init(upright caster: DisplayNode, sigma: Double, offset: Point = .zero, placement: Placement) {
    let transform: Transform = Transform(translation: offset).followed(by: placement.transform)
    let pixelSigma: Double = (sigma * abs(transform.determinant).squareRoot()).clamped(to: 0...Self.maxSigma)
    cellSize = BlurGrid.cellSize(forSigma: pixelSigma)

    // A coarse grid moves with its layer. A fine one stays on whole pixels, where stretching does not soften it.
    let position = Point(transform.x.constant, transform.y.constant)
    origin = cellSize > 1 ? position : Point(position.x.rounded(.down), position.y.rounded(.down))
    grid = BlurGrid(
      caster: caster, transform: transform.followed(by: Transform(translation: origin * -1)), sigma: pixelSigma,
      needed: placement.viewport.rect.moved(by: origin * -1))
  }

  /// A grid in the layer's plane, for perspective: about as fine as the canvas, where it can be seen.
  init(inPlaneOf caster: DisplayNode, sigma: Double, offset: Point = .zero, placement: Placement) {
    let viewport: Rect = placement.transform.inverse?.bounds(of: placement.viewport.rect) ?? .null
    let seen: Rect = viewport.intersection(caster.bounds.moved(by: offset).grown(by: sigma * Shadow.reachInSigmas))
    self.init(
      inPlaneOf: caster, sigma: sigma, offset: offset, over: seen,
      scale: placement.transform.stretch(at: seen.center) * Self.headroomForRounding,
      maxPixels: Self.maxPixelsPerCanvasPixel * placement.viewport.area + BlurGrid.cheapArea)
  }

  init(
    inPlaneOf caster: DisplayNode, sigma: Double, offset: Point, over needed: Rect, scale wanted: Double,
    maxPixels: Int
  ) {
    let affordable: Double = (Double(maxPixels) / (needed.width * needed.height)).squareRoot()
    // A power of two, so that a turning layer keeps its grid.
    let scale: Double = min(wanted, affordable).clamped(to: Self.scales).binade
    grid = BlurGrid(
      caster: caster, transform: Transform(translation: offset).followed(by: Transform(scale: scale)),
      sigma: sigma * scale, needed: Transform(scale: scale).bounds(of: needed))
    cellSize = BlurGrid.cellSize(forSigma: sigma * scale) / scale
    origin = .zero
  }

  var fromCells: Transform { Transform(scale: cellSize, translation: origin) }
}
