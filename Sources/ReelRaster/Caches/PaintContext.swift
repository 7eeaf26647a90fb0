import ReelGraphics

/// One worker's caches and spare memory.
final class PaintContext {
  private struct PlacedNode: Hashable {
    let node: DisplayNode
    let placement: Placement
  }

  /// Few enough rows that a band, and the copies that groups make of it, stay in the processor's cache.
  static let bandHeight: Int = 16

  let shortcuts: Compositor.Shortcuts
  let coverages: FrameCache<PlacedShape, Coverage> = FrameCache()

  /// Whether the frame has so much in it that nothing may be kept after it is drawn, but for a few blurs.
  var isCrowded: Bool = false

  /// Whether a crowded frame, which is not painted in bands, should be given up.
  var isAbandoned: () -> Bool = { false }

  /// The parts of their items that the open stacks have yet to draw, front first.
  var pendingParts: [(item: Int, area: PixelRect)] = []

  private let blurs: FrameCache<BlurGrid, Plane<Float>> = FrameCache()
  private var blurBytes: Int = 0
  private let drawables: FrameCache<PlacedNode, any Drawable> = FrameCache()
  private let nothing: StackDrawable = StackDrawable([])
  private var spareBitmaps: [Bitmap] = []

  init(shortcuts: Compositor.Shortcuts) {
    self.shortcuts = shortcuts
  }

  func beginFrame() {
    let keepsLast: Bool = shortcuts.contains(.caching)
    drawables.beginFrame(keepingLast: keepsLast)
    coverages.beginFrame(keepingLast: keepsLast)
    blurs.beginFrame(keepingLast: keepsLast)
    blurBytes = 0
  }

  func levels(of grid: BlurGrid) -> Plane<Float> {
    blurBytes += 4 * grid.area.area
    guard !isCrowded || blurBytes < 32 << 20 else { return grid.levels(context: self) }
    return blurs.value(for: grid) { grid.levels(context: self) }
  }

  /// Lends an unfilled bitmap.
  @inline(__always) func withScratch(_ bounds: PixelRect, _ body: (Bitmap) -> Void) {
    let bitmap: Bitmap = spareBitmaps.popLast() ?? Bitmap(unfilled: bounds)
    bitmap.reuse(for: bounds)
    body(bitmap)
    spareBitmaps.append(bitmap)
  }

  func drawable(for node: DisplayNode, placement: Placement) -> any Drawable {
    guard !node.isEmpty else { return nothing }
    return drawables.value(for: PlacedNode(node: node, placement: placement)) { place(node, placement) }
  }

  private func place(_ node: DisplayNode, _ placement: Placement) -> any Drawable {
    var inner: Placement = placement
    switch node.content {
    case .fill(let shape, let paint):
      return FillDrawable(shape, paint: paint, placement: placement)
    case .group(let nodes):
      return StackDrawable(nodes.map { drawable(for: $0, placement: placement) })
    case .transformed(let content, let transform):
      inner.transform = transform.followed(by: placement.transform)
      return inner.transform.inverse == nil ? nothing : drawable(for: content, placement: inner)
    case .faded(let content, let opacity):
      return FadedDrawable(drawable(for: content, placement: placement), opacity: opacity)
    case .masked(let content, let mask, let isInverted):
      return MaskedDrawable(
        drawable(for: content, placement: placement), mask: drawable(for: mask, placement: placement),
        isInverted: isInverted)
    case .tinted(let content, let color):
      inner.tint = placement.tint.multiplied(by: color)
      return drawable(for: content, placement: inner)
    case .aligned(let content, let x):
      let position: Double = placement.transform.apply(to: Point(x, content.bounds.center.y)).x
      inner.transform = placement.transform.followed(
        by: Transform(translation: Point(position.rounded() - position, 0)))
      return drawable(for: content, placement: position.isFinite ? inner : placement)
    case .shadow(let shadow):
      guard placement.transform.isAffine else { return ProjectedShadowDrawable(shadow, placement: placement) }
      return ShadowDrawable(shadow, placement: placement)
    }
  }
}
