import ReelGraphics
import ReelKernels

/// A shape filled with a paint.
final class FillDrawable: Drawable {
  /// An estimate for a simple shape, whose row has a band, two soft spans with their levels, and a solid one.
  private static let coverageBytesPerRow: Int = 150

  let bounds: PixelRect
  private let shape: PlacedShape
  private let coverageBytes: Int
  private let paint: Paint
  private let placement: Placement
  private var knownCoverage: Coverage?
  private var knownShader: (any Shader)?

  init(_ shape: Shape, paint: Paint, placement: Placement) {
    let isText: Bool = if case .glyphs = shape { true } else { false }
    // A glyph's stamp may lie a little beside its outline.
    bounds = PixelRect(enclosing: placement.transform.bounds(of: shape.bounds).grown(by: isText ? 0.25 : 0))
      .intersection(placement.viewport)
    coverageBytes = Self.coverageBytesPerRow * bounds.height + (isText ? bounds.area : 0)
    self.shape = PlacedShape(shape: shape, transform: placement.transform, area: bounds)
    self.paint = paint
    self.placement = placement
  }

  var footprint: Footprint {
    Footprint(bytes: coverageBytes + (paint.isPlain ? 0 : RampTable.byteCount(for: bounds)))
  }

  /// Whether the alpha of what is drawn is the shape's coverage.
  func hasOpaquePaint(context: PaintContext) -> Bool { !bounds.isEmpty && shader(context: context).isOpaque }

  private func shader(context: PaintContext) -> any Shader {
    let shader: any Shader =
      knownShader ?? context.attempt {
        try paint.shader(placement: placement, bounds: bounds, kernels: context.kernels)
      } ?? StripeShader(.clear)
    knownShader = context.budget.allows(self) ? shader : nil
    return shader
  }

  func coverage(context: PaintContext) -> Coverage {
    if let knownCoverage { return knownCoverage }
    guard context.budget.allows(self) else { return shape.coverage(stamps: context.stamps) }
    let coverage: Coverage = context.coverages.value(for: shape) { shape.coverage(stamps: context.stamps) }
    knownCoverage = coverage
    return coverage
  }

  func opaqueColumns(in rows: Range<Int>, context: PaintContext) -> Range<Int> {
    hasOpaquePaint(context: context) ? coverage(context: context).solidColumns(in: rows) : 0..<0
  }

  func draw(_ area: PixelRect, on canvas: Bitmap, context: PaintContext) {
    let shader: any Shader = shader(context: context)
    context.withScratch(PixelRect(width: area.width, height: 1)) { scratch in
      coverage(context: context).forEachRun(in: area) { y, columns, levels in
        shader.blend(
          into: canvas.row(y, columns), x: columns.lowerBound, y: y, coverage: levels, scratch: scratch.elements,
          kernels: context.kernels)
      }
    }
  }

  func changes(since old: any Drawable) -> PixelRect? {
    guard let old = old as? FillDrawable, old.shape == shape, old.placement == placement else { return nil }
    guard old.paint != paint, !bounds.isEmpty else { return .empty }
    guard case .image(let image, let rect) = paint, case .image(let before, rect) = old.paint,
      image.source === before.source, image.magnificationFilter == before.magnificationFilter
    else { return nil }
    return ImageShader.changes(of: image, since: before.frame, toUnit: placement.toUnit(of: rect), bounds: bounds)
  }
}

extension Paint {
  fileprivate var isPlain: Bool {
    if case .color = self { true } else { false }
  }
}
