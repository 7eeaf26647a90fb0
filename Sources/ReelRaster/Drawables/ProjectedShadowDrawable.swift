import ReelGraphics

/// A shadow under perspective: blurred in its layer's own plane, and then drawn as an image.
final class ProjectedShadowDrawable: Drawable {
  let bounds: PixelRect
  private let shadow: Shadow
  private let placement: Placement
  private let grid: BlurGrid

  /// Where the grid lies in the layer.
  private let frame: Rect
  private var image: FillDrawable?

  init(_ shadow: Shadow, placement: Placement) {
    let viewport: Rect = placement.transform.inverse?.bounds(of: placement.viewport.rect) ?? .null
    let seen: Rect = viewport.intersection(shadow.bounds)
    // A power of two, so that a turning layer keeps its grid; and no finer than a few canvases' worth.
    let affordable: Double = (Double(4 * placement.viewport.area + 4096) / (seen.width * seen.height)).squareRoot()
    let wanted: Double = placement.transform.stretch(at: seen.center) * 1.9
    let scale: Double = min(wanted, affordable).clamped(to: 1e-9...1e3).binade
    let toPixels: Transform = Transform(translation: shadow.offset).followed(by: Transform(scale: scale))
    let sigma: Double = shadow.sigma * scale
    grid = BlurGrid(
      caster: shadow.caster, transform: toPixels, sigma: sigma, needed: Transform(scale: scale).bounds(of: seen))
    frame = Transform(scale: BlurGrid.cellSize(forSigma: sigma) / scale).bounds(of: grid.area.rect)
    bounds = PixelRect(enclosing: placement.transform.bounds(of: frame)).intersection(placement.viewport)
    self.shadow = shadow
    self.placement = placement
  }

  var weight: Int { 8 * grid.area.area }

  func draw(_ area: PixelRect, on canvas: Bitmap, context: PaintContext) {
    let image: FillDrawable = image ?? makeImage(context: context)
    self.image = context.isCrowded ? nil : image
    image.draw(area, on: canvas, context: context)
  }

  func changes(since old: any Drawable) -> PixelRect? {
    guard let old = old as? ProjectedShadowDrawable else { return nil }
    return old.shadow == shadow && old.placement == placement ? .empty : nil
  }

  private func makeImage(context: PaintContext) -> FillDrawable {
    let levels: Plane<Float> = context.levels(of: grid)
    let shades: [Pixel] = (0...255).map { Pixel(shadow.color.withAlpha(shadow.color.alpha * Double($0) / 255)) }
    let bitmap = Bitmap(unfilled: PixelRect(width: grid.area.width, height: grid.area.height))
    let input: Row<Float> = levels.elements
    let output: Row<Pixel> = bitmap.elements
    for index in input.indices { output[index] = shades[Int((input[index] + 0.5).clamped(to: 0...255))] }
    return FillDrawable(
      .box(RoundedRect(frame)), paint: .image(Image(StillImage(bitmap)), in: frame), placement: placement)
  }
}
