import ReelGraphics
import ReelKernels

/// One worker's caches and spare memory.
final class PaintContext {
  private struct PlacedNode: Hashable {
    let node: DisplayNode
    let placement: Placement
  }

  /// Few enough rows that a band, and the copies that groups make of it, stay in the processor's cache.
  static let bandHeight: Int = 16

  let shortcuts: Compositor.Shortcuts
  let kernels: any PixelKernels.Type

  /// Shared, so that what is missing from two frames is the same drawable in both.
  let nothing: any Drawable = StackDrawable([])
  let coverages: FrameCache<PlacedShape, Coverage> = FrameCache()
  let stamps: StampCache = StampCache()

  /// How many it has finished.
  private(set) var frameCount: Int = 0

  /// For the frame that is being painted.
  var budget: CacheBudget = .ample

  /// Whether the frame should be given up. Once it is, the caches may hold unfinished work.
  var isAbandoned: () -> Bool = { false }

  /// Why an image was left out. The caches may hold what was drawn without it, so it spoils all later frames too.
  private(set) var failure: (any Error)?

  /// The parts of their items that the open stacks have yet to draw, front first.
  var pendingParts: [(item: Int, area: PixelRect)] = []

  private let blurs: BlurCache<BlurGrid, Plane<Float>> = BlurCache()
  private let sharedImages: BlurCache<ShadowPicture, StillImage> = BlurCache()
  private let pictures: BlurCache<BlurredPicture, Bitmap> = BlurCache()
  private let drawables: FrameCache<PlacedNode, any Drawable> = FrameCache()
  private var spareBitmaps: [Bitmap] = []

  init(shortcuts: Compositor.Shortcuts) {
    self.shortcuts = shortcuts
    kernels =
      shortcuts.contains(.vectors) ? KernelChoice.available[KernelChoice.available.count - 1] : ScalarKernels.self
  }

  func beginFrame() {
    frameCount += 1
    let keepsLast: Bool = shortcuts.contains(.caching)
    drawables.beginFrame(keepingLast: keepsLast)
    coverages.beginFrame(keepingLast: keepsLast)
    if !keepsLast { stamps.removeAll() }
    blurs.beginFrame(keepingLast: keepsLast)
    pictures.beginFrame(keepingLast: keepsLast)
    sharedImages.beginFrame(keepingLast: keepsLast)
  }

  /// The result, or nil once anything has failed.
  func attempt<Value>(_ work: () throws -> Value) -> Value? {
    do {
      return failure == nil ? try work() : nil
    } catch {
      failure = error
      return nil
    }
  }

  func levels(of grid: BlurGrid) -> Plane<Float> {
    blurs.value(for: grid, bytes: grid.byteCount, budget: budget.blurBytes) { grid.levels(context: self) }
  }

  func bitmap(of picture: BlurredPicture) -> Bitmap {
    pictures.value(for: picture, bytes: picture.grid.byteCount, budget: budget.blurBytes) {
      picture.bitmap(context: self)
    }
  }

  func sharedImage(of picture: ShadowPicture) -> StillImage {
    sharedImages.value(for: picture, bytes: picture.grid.byteCount, budget: budget.blurBytes) {
      picture.image(of: picture.grid.levels(context: self))
    }
  }

  /// Lends an unfilled bitmap.
  @inline(__always) func withScratch(_ bounds: PixelRect, _ body: (Bitmap) -> Void) {
    let bitmap: Bitmap = spareBitmaps.popLast() ?? Bitmap(unfilled: bounds)
    bitmap.reuse(for: bounds)
    body(bitmap)
    spareBitmaps.append(bitmap)
  }

  func drawable(for placed: DisplayNode, placement outer: Placement) -> any Drawable {
    var placement: Placement = outer
    let node: DisplayNode = placed.unwrapped(into: &placement)
    guard !node.isEmpty else { return nothing }
    if case .fill = node.content, let stamp = StampDrawable([node], placement: placement, stamps: stamps) {
      return stamp
    }
    return drawables.value(for: PlacedNode(node: node, placement: placement)) { node.placed(placement, in: self) }
  }
}
