import ReelGraphics

/// A shadow that is blurred in its layer's own plane, and then drawn as an image.
final class ShadowImageDrawable: Drawable {
  /// A shared picture has at most two pixels a point, and 512 x 512 in all.
  private static let finestSharedScale: Double = 2
  private static let maxSharedPixels: Int = 1 << 18

  let bounds: PixelRect
  private let picture: ShadowPicture
  private let placement: Placement
  /// Where the picture lies in the layer.
  private let frame: Rect
  private var isShared: Bool = false
  private var image: FillDrawable?

  /// For a shadow under perspective.
  convenience init(_ shadow: Shadow, placement: Placement) {
    let placed = BlurPlacement(
      inPlaneOf: shadow.caster, sigma: shadow.sigma, offset: shadow.offset, placement: placement)
    self.init(placed, color: shadow.color, placement: placement)
  }

  /// With a picture that depends on the shadow alone, and so serves it wherever it is placed. It can be coarse,
  /// because it is only blurred again.
  convenience init(sharing shadow: Shadow, placement: Placement) {
    // Twice the least, since it is rounded down to a power of two.
    let wanted: Double = min(2 * BlurGrid.minSigma / shadow.sigma, Self.finestSharedScale)
    let placed = BlurPlacement(
      inPlaneOf: shadow.caster, sigma: shadow.sigma, offset: shadow.offset, over: shadow.bounds, scale: wanted,
      maxPixels: Self.maxSharedPixels)
    self.init(placed, color: shadow.color, placement: placement)
    isShared = true
  }

  private init(_ placed: BlurPlacement, color: Color, placement: Placement) {
    picture = ShadowPicture(grid: placed.grid, color: color)
    frame = placed.fromCells.bounds(of: placed.grid.area.rect)
    bounds = PixelRect(enclosing: placement.transform.bounds(of: frame)).intersection(placement.viewport)
    self.placement = placement
  }

  /// The levels, and the picture made from them.
  var footprint: Footprint { Footprint(bytes: 2 * picture.grid.byteCount) }

  func draw(_ area: PixelRect, on canvas: Bitmap, context: PaintContext) {
    let image: FillDrawable = image ?? makeImage(context: context)
    self.image = context.budget.allows(self) ? image : nil
    image.draw(area, on: canvas, context: context)
  }

  func changes(since old: any Drawable) -> PixelRect? {
    guard let old = old as? ShadowImageDrawable else { return nil }
    return old.picture == picture && old.frame == frame && old.placement == placement ? .empty : nil
  }

  private func makeImage(context: PaintContext) -> FillDrawable {
    let image: StillImage =
      isShared ? context.sharedImage(of: picture) : picture.image(of: context.levels(of: picture.grid))
    return FillDrawable(.box(RoundedRect(frame)), paint: .image(Image(image), in: frame), placement: placement)
  }
}

/// All that the image of a shadow depends on.
struct ShadowPicture: Hashable {
  let grid: BlurGrid
  let color: Color

  /// From the grid's levels.
  func image(of levels: Plane<Float>) -> StillImage {
    let shades: [Pixel] = (0...255).map { Pixel(color.withAlpha(color.alpha * Double($0) / 255)) }
    let bitmap = Bitmap(unfilled: PixelRect(width: grid.area.width, height: grid.area.height))
    let input: Row<Float> = levels.elements
    let output: Row<Pixel> = bitmap.elements
    for index in input.indices { output[index] = shades[Int((input[index] + 0.5).clamped(to: 0...255))] }
    return StillImage(bitmap)
  }
}
