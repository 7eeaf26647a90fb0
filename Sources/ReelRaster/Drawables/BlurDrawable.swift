import ReelGraphics
import ReelKernels

/// A blurred picture: a layer that is out of focus, or what is seen through glass.
final class BlurDrawable: Drawable {
  /// The cells of glass are taken in blocks of this side, so that it keeps its picture while it moves a little.
  private static let blockSide: Double = 16

  /// In pixels. Supersampled, it costs no more than a picture of 400 x 400.
  private static let maxSupersampledArea: Double = 200 * 200

  let bounds: PixelRect
  private let picture: BlurredPicture

  /// From the picture's bitmap to the canvas.
  private let transform: Transform

  /// The shape inside which the picture takes the place of what is there; nil for one that is drawn over it.
  private let glass: FillDrawable?
  private var knownShader: (any Shader)?

  convenience init(_ node: DisplayNode, sigma: Double, placement: Placement) {
    let (caster, isAffine): (DisplayNode, Bool) = (node.tinted(by: placement.tint), placement.transform.isAffine)
    let placed: BlurPlacement =
      isAffine
      ? BlurPlacement(upright: caster, sigma: sigma, placement: placement)
      : BlurPlacement(inPlaneOf: caster, sigma: sigma, placement: placement)
    let fromCells: Transform = isAffine ? placed.fromCells : placed.fromCells.followed(by: placement.transform)
    self.init(
      BlurredPicture(grid: placed.grid), fromCells: fromCells, glass: nil,
      bounds: PixelRect(enclosing: fromCells.bounds(of: placed.grid.area.rect)).intersection(placement.viewport))
  }

  /// No blur at all, from four samples for each pixel. Nil where that would be too many, or under perspective.
  convenience init?(supersampling node: DisplayNode, in frame: Rect, placement: Placement) {
    let size: Size = placement.transform.bounds(of: frame).size
    guard placement.transform.isAffine, size.width * size.height <= Self.maxSupersampledArea else { return nil }
    let placed = BlurPlacement(upright: node.tinted(by: placement.tint), sigma: 0, placement: placement)
    var grid: BlurGrid = placed.grid
    grid.samples = 2
    self.init(
      BlurredPicture(grid: grid), fromCells: placed.fromCells, glass: nil,
      bounds: PixelRect(enclosing: placed.fromCells.bounds(of: grid.area.rect)).intersection(placement.viewport))
  }

  /// The picture is made on the canvas's own grid, so that other glass which sees this can share it.
  convenience init?(_ backdrop: Backdrop, placement: Placement) {
    guard let view = backdrop.view, let fromCanvas = view.toCanvas.inverse else { return nil }
    let cellSize: Double = BlurGrid.cellSize(forSigma: view.sigma)
    let shown: Rect = view.toCanvas.bounds(of: backdrop.box.rect).intersection(view.canvas.rect).grown(by: cellSize)
    let blocks = PixelRect(enclosing: Transform(scale: 1 / (cellSize * Self.blockSide)).bounds(of: shown))
    var grid = BlurGrid(caster: view.picture, transform: .identity, sigma: view.sigma, needed: shown)
    grid.area = PixelRect(enclosing: Transform(scale: Self.blockSide).bounds(of: blocks.rect))
      .intersection(PixelRect(enclosing: Transform(scale: 1 / cellSize).bounds(of: view.canvas.rect)).grown(by: 1))
    let corner: Point = grid.toSamples.apply(to: view.canvas.rect.corners[2])
    let picture = BlurredPicture(
      grid: grid, filter: backdrop.filter == .identity ? nil : PixelFilter(backdrop.filter),
      edge: PixelRect(width: Int(saturating: corner.x), height: Int(saturating: corner.y)))
    let shape = FillDrawable(.box(backdrop.box), paint: .color(.black), placement: placement)
    self.init(
      picture, fromCells: Transform(scale: cellSize).followed(by: fromCanvas).followed(by: placement.transform),
      glass: shape, bounds: shape.bounds)
  }

  private init(_ picture: BlurredPicture, fromCells: Transform, glass: FillDrawable?, bounds: PixelRect) {
    self.picture = picture
    self.glass = glass
    self.bounds = picture.grid.area.isEmpty ? .empty : bounds
    transform = Transform(translation: picture.grid.area.rect.origin).followed(by: fromCells)
  }

  var footprint: Footprint { Footprint(bytes: picture.grid.byteCount + (glass?.footprint.bytes ?? 0)) }

  func draw(_ area: PixelRect, on canvas: Bitmap, context: PaintContext) {
    let shader: any Shader = knownShader ?? shader(context: context)
    knownShader = context.budget.allows(self) ? shader : nil
    context.withScratch(PixelRect(width: area.width, height: 1)) { scratch in
      guard let glass else {
        for y in area.rows {
          shader.blend(
            into: canvas.row(y, area.columns), x: area.minX, y: y, coverage: nil, scratch: scratch.elements,
            kernels: context.kernels)
        }
        return
      }
      glass.coverage(context: context).forEachRun(in: area) { y, columns, levels in
        let (row, old): (Row<Pixel>, Row<Pixel>) = (canvas.row(y, columns), scratch.elements.part(0..<columns.count))
        if levels != nil { old.copy(from: row) }
        shader.shade(row, x: columns.lowerBound, y: y)
        if let levels { context.kernels.fade(row, to: old, keeping: levels) }
      }
    }
  }

  func changes(since old: any Drawable) -> PixelRect? {
    guard let old = old as? BlurDrawable, old.picture == picture, old.transform == transform, old.bounds == bounds
    else {
      return nil
    }
    guard let glass, let oldGlass = old.glass else { return .empty }
    return glass.damage(since: oldGlass)
  }

  private func shader(context: PaintContext) -> any Shader {
    let bitmap: Bitmap = context.bitmap(of: picture)
    guard let toBitmap = transform.inverse else { return StripeShader(.clear) }
    let toUnit: Transform = Transform(unitSquareTo: bitmap.bounds.rect).inverse.map(toBitmap.followed) ?? toBitmap
    return StretchShader(bitmap, toBitmap: toBitmap, bounds: bounds, kernels: context.kernels)
      ?? context.attempt {
        try ImageShader(
          Image(StillImage(bitmap)), toUnit: toUnit, tint: .white, bounds: bounds, kernels: context.kernels)
      }
      ?? StripeShader(.clear)
  }
}
