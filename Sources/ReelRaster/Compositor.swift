import ReelGraphics
import ReelKernels

/// Draws display lists. Each worker has its own, and it is quickest when given consecutive frames.
package final class Compositor {
  /// Ways of saving work. None changes a pixel; tests turn them off to prove it.
  package struct Shortcuts: OptionSet, Sendable {
    package let rawValue: Int

    package init(rawValue: Int) {
      self.rawValue = rawValue
    }

    /// Keeps coverage, gradients and blurs from one frame to the next.
    package static let caching: Shortcuts = Shortcuts(rawValue: 1)

    /// Paints only where two frames' display lists differ.
    package static let damage: Shortcuts = Shortcuts(rawValue: 2)

    /// Skips what lies under something opaque, and masking where the mask is fully open.
    package static let occlusion: Shortcuts = Shortcuts(rawValue: 4)

    /// Paints a few rows at a time, keeping what each part has worked out.
    package static let banding: Shortcuts = Shortcuts(rawValue: 8)

    /// Uses the vector kernels in place of their scalar reference.
    package static let vectors: Shortcuts = Shortcuts(rawValue: 16)
    package static let all: Shortcuts = [.caching, .damage, .occlusion, .banding, .vectors]
  }

  private let placement: Placement
  private let cacheLimit: Int
  private let context: PaintContext
  private var current: (any Drawable)?

  /// `cacheLimit` is about the most bytes of tables that are kept for a frame; by default it follows the canvas.
  package init(canvas: PixelRect, shortcuts: Shortcuts = .all, cacheLimit: Int? = nil) {
    self.cacheLimit = cacheLimit ?? CacheBudget.standardLimit(for: canvas)
    placement = Placement(transform: .identity, viewport: canvas)
    context = PaintContext(shortcuts: shortcuts)
  }

  /// The whole picture.
  package func picture(of list: DisplayNode, isAbandoned: @escaping () -> Bool = { false }) throws -> Bitmap {
    skip(to: nil)
    return try patch(to: list, isAbandoned: isAbandoned)
  }

  /// Makes `list` the frame that the next patch starts from, without painting it. After nil, a patch is whole.
  package func skip(to list: DisplayNode?) {
    current = list.map { context.drawable(for: $0, placement: placement) }
  }

  /// Like `skip(to:)`, and returns a rectangle around all that has changed other than a video's frame.
  package func skipIgnoringFootage(to list: DisplayNode) -> PixelRect {
    let drawable: any Drawable = context.drawable(for: list.withoutFootage, placement: placement)
    defer {
      current = drawable
      context.beginFrame()
    }
    return current.map(drawable.damage) ?? placement.viewport
  }

  /// The pixels that turn the last frame into this one: often few, sometimes none.
  ///
  /// Once `isAbandoned` returns true, they are left unfinished, and so may be all that it draws later.
  /// It throws if an image cannot be read, and from then on.
  package func patch(to list: DisplayNode, isAbandoned: @escaping () -> Bool = { false }) throws -> Bitmap {
    let drawable: any Drawable = context.drawable(for: list, placement: placement)
    let last: (any Drawable)? = context.shortcuts.contains(.damage) ? current : nil
    let patch = Bitmap(unfilled: last.map(drawable.damage) ?? placement.viewport)
    current = drawable
    let footprint: Footprint = drawable.footprint
    let isBanded: Bool = footprint.bytes <= cacheLimit && context.shortcuts.contains(.banding)
    context.budget = isBanded ? .ample : .sharing(cacheLimit, among: footprint.partCount)
    context.isAbandoned = isAbandoned
    // The closure may hold this compositor's owner.
    defer { context.isAbandoned = { false } }
    let height: Int = isBanded ? PaintContext.bandHeight : placement.viewport.height
    var isOpaque: Bool = true
    for band in patch.bounds.bands(ofHeight: height) where !isAbandoned() && context.failure == nil {
      drawable.paint(band, on: patch, context: context)
      isOpaque = isOpaque && band.rows.allSatisfy { context.kernels.isOpaque(patch.row($0)) }
    }
    patch.isKnownOpaque = isOpaque
    context.beginFrame()
    if let failure = context.failure { throw failure }
    return patch
  }
}

extension DisplayNode {
  /// Plain fills take the place of videos, and of the shadows and glass that may depend on them.
  fileprivate var withoutFootage: DisplayNode {
    switch content {
    case .fill(let shape, .image(let image, _)) where image.source is any StreamedSource:
      .fill(shape, with: .color(.black))
    case .shadow, .backdrop: .fill(.box(RoundedRect(bounds)), with: .color(.black))
    default: mapContent(\.withoutFootage)
    }
  }
}
