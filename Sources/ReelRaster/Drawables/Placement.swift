import ReelGraphics
import ReelKernels

/// Where a display node goes, and how it is coloured on the way.
struct Placement: Hashable {
  /// From the node's coordinates to pixels.
  var transform: Transform

  /// The whole picture, however little of it is painted at a time.
  var viewport: PixelRect
  var tint: Color = .white
  /// Whether the picture is only drawn to be blurred into a shadow.
  var isCaster: Bool = false

  /// From pixels to the unit square of a rectangle.
  func toUnit(of rect: Rect) -> Transform { Transform(unitSquareTo: rect).followed(by: transform).inverse ?? .identity }

  /// Leaves out what seldom differs, because every node that moves is hashed with its placement in every frame.
  func hash(into hasher: inout Hasher) {
    hasher.combine(transform)
    hasher.combine(tint.red + 3 * tint.green + 7 * tint.blue + Double(viewport.area))
  }
}

extension DisplayNode {
  /// A caster is drawn once for itself and once for its shadow, so each level of nesting could double the work.
  /// Inside a caster, shadows nested deeper than this share one picture wherever they are placed.
  private static let maxPlacedShadowDepth: Int = 4

  /// In pixels. Seams and stamps move what is drawn by less than one.
  private static let cullingMargin: Double = 2

  /// What lies inside the nodes that only change its placement, and make nothing of their own to keep.
  func unwrapped(into placement: inout Placement) -> DisplayNode {
    switch content {
    case .transformed(let part, let transform):
      placement.transform = transform.followed(by: placement.transform)
      return placement.transform.inverse == nil ? .empty : part.unwrapped(into: &placement)
    case .tinted(let part, let color):
      placement.tint = placement.tint.multiplied(by: color)
      return part.unwrapped(into: &placement)
    case .aligned(let part, let seam):
      let shift: Point = seam.shift(under: placement.transform, in: part.bounds)
      placement.transform = placement.transform.followed(by: Transform(translation: shift))
      return part.unwrapped(into: &placement)
    default:
      return self
    }
  }

  /// A new drawable for this node. Those of its parts come from the context, which may have them already.
  func placed(_ placement: Placement, in context: PaintContext) -> any Drawable {
    var inner: Placement = placement
    func drawable(for part: DisplayNode) -> any Drawable { context.drawable(for: part, placement: inner) }
    switch content {
    case .fill(let shape, let paint):
      return FillDrawable(shape, paint: paint, placement: placement)
    case .group(let parts):
      let visible: Rect =
        placement.transform.source(of: placement.viewport.rect.grown(by: Self.cullingMargin)) ?? .everything
      return StampDrawable(parts, placement: placement, visible: visible, stamps: context.stamps)
        ?? StackDrawable(parts.map { $0.bounds.overlaps(visible) ? drawable(for: $0) : context.nothing })
    case .transformed, .tinted, .aligned:
      return drawable(for: self)
    case .faded(let part, let opacity):
      return FadedDrawable(drawable(for: part), opacity: opacity)
    case .masked(let part, let mask, let isInverted):
      return MaskedDrawable(drawable(for: part), mask: drawable(for: mask), isInverted: isInverted)
    case .shadow(let shadow):
      if placement.isCaster, shadowDepth > Self.maxPlacedShadowDepth {
        return ShadowImageDrawable(sharing: shadow, placement: placement)
      }
      guard placement.transform.isAffine else { return ShadowImageDrawable(shadow, placement: placement) }
      return ShadowDrawable(shadow, placement: placement)
    case .composited(let part, let mode, let area):
      let content: any Drawable = drawable(for: part)
      let whole: PixelRect = PixelRect(enclosing: placement.transform.bounds(of: area)).intersection(placement.viewport)
      return GroupDrawable(
        content, mode: mode, bounds: mode.erasesWhereClear ? whole : content.bounds, context: context)
    case .filtered(let part, let filter):
      inner.tint = .white
      let content: any Drawable = drawable(for: part)
      return GroupDrawable(
        content, filter: PixelFilter(filter, tint: placement.tint), bounds: content.bounds, context: context)
    case .blurred(let part, let sigma):
      return BlurDrawable(part, sigma: sigma, placement: placement)
    case .backdrop(let glass):
      return BlurDrawable(glass, placement: placement)
        ?? FillDrawable(.box(glass.box), paint: .color(.black), placement: placement)
    case .supersampled(let part, let frame):
      return BlurDrawable(supersampling: part, in: frame, placement: placement) ?? drawable(for: part)
    case .averaged(let parts):
      return MeanDrawable(parts.map(drawable), context: context)
    }
  }
}
