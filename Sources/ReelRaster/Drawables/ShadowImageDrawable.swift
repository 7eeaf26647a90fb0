import ReelGraphics

/// A shadow that is blurred in its layer's own plane, and then drawn as an image.
final class ShadowImageDrawable: Drawable {
  /// A scale is rounded down to a power of two. Just under twice the canvas's own leaves from 0.95 to 1.9 of that, and
  /// does not double the picture for a layer that is seen at its own size.
  private static let headroomForRounding: Double = 1.9

  /// Under perspective, the picture may have twice the canvas's pixels each way.
  private static let mostPixelsPerCanvasPixel: Int = 4

  /// A shared picture has at most two pixels a point, and 512 x 512 in all.
  private static let finestSharedScale: Double = 2
  private static let mostSharedPixels: Int = 1 << 18

  /// Keeps the transform to the picture invertible, however large or small the layer is.
  private static let scales: ClosedRange<Double> = 1e-9...1e3

  let bounds: PixelRect
  private let picture: ShadowPicture
  private let placement: Placement
  /// Where the picture lies in the layer.
  private let frame: Rect
  private var isShared: Bool = false
  private var image: FillDrawable?

  /// For a shadow under perspective: about as fine as the canvas, where it can be seen.
  convenience init(_ shadow: Shadow, placement: Placement) {
    let viewport: Rect = placement.transform.inverse?.bounds(of: placement.viewport.rect) ?? .null
    let seen: Rect = viewport.intersection(shadow.bounds)
    let wanted: Double = placement.transform.stretch(at: seen.center) * Self.headroomForRounding
    let mostPixels: Int = Self.mostPixelsPerCanvasPixel * placement.viewport.area + BlurGrid.cheapArea
    self.init(shadow, over: seen, scale: wanted, mostPixels: mostPixels, placement: placement)
  }

  /// With a picture that depends on the shadow alone, and so serves it wherever it is placed. It can be coarse,
  /// because it is only blurred again.
  convenience init(sharing shadow: Shadow, placement: Placement) {
    // Twice the least, since it is rounded down to a power of two.
    let wanted: Double = min(2 * BlurGrid.leastSigma / shadow.sigma, Self.finestSharedScale)
    self.init(shadow, over: shadow.bounds, scale: wanted, mostPixels: Self.mostSharedPixels, placement: placement)
    isShared = true
  }

  private init(_ shadow: Shadow, over needed: Rect, scale wanted: Double, mostPixels: Int, placement: Placement) {
    let affordable: Double = (Double(mostPixels) / (needed.width * needed.height)).squareRoot()
    // A power of two, so that a turning layer keeps its grid.
    let scale: Double = min(wanted, affordable).clamped(to: Self.scales).binade
    let sigma: Double = shadow.sigma * scale
    let grid = BlurGrid(
      caster: shadow.caster, transform: Transform(translation: shadow.offset).followed(by: Transform(scale: scale)),
      sigma: sigma, needed: Transform(scale: scale).bounds(of: needed))
    picture = ShadowPicture(grid: grid, color: shadow.color)
    frame = Transform(scale: BlurGrid.cellSize(forSigma: sigma) / scale).bounds(of: grid.area.rect)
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
